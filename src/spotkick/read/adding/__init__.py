"""`spotkick add`: puts a file in the data folder, and shows how it reads."""
