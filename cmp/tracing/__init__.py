"""Leads a place in rendered output back to the file that a person edits."""
