{{ counts_or_priors('placement', always=setting('priors') == 'informed') }}
