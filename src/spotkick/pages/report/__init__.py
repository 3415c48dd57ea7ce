"""One self-contained web page, made from the published file and nothing else.

Each section's template asks for the few rows that it puts into words. `payload` packs the many
that the scripts draw.
"""
