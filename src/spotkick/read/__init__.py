"""From the files in the data folder to typed rows. SQL gives them meaning."""
