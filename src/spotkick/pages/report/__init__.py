"""One self-contained web page, made from the published file and nothing else.

`facts` reads the few rows that the templates put into words. `payload` packs the
many that the scripts draw. `page` embeds both, with the styles and libraries.
"""
