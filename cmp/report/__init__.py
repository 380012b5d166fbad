"""Formats findings and plans, for people and for other programs. `generate` starts without it."""
