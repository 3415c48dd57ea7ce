"""Holds the plugin, whose name is written in users' profiles."""
