"""Starts other programs, and sees that they end."""
