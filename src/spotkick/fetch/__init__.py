"""Downloads of the open data sets, laid out as the build reads them."""
