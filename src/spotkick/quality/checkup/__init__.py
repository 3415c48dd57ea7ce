"""The page that `spotkick check` prints: what was read, merged, left out and doubted."""
