"""The gate that the data passes before any fit, and how a source's kicks were collected."""
