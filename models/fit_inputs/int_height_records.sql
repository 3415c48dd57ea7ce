{{ counts_or_priors('height') }}
