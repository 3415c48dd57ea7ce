"""The Great Expectations gate that the data passes before any model is fitted."""
