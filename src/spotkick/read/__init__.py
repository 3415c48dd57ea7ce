"""What is read from a source's rows together, whatever its format."""
