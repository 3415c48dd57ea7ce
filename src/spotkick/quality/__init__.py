"""Judges how a source's kicks were collected."""
