"""Reads YAML and JSON as Argo CD does, and edits it without touching the rest."""
