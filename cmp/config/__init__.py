"""Gathers the settings of one run from all the places that may give them."""

from cmp.config.resolve import Flags, Settings, resolve_settings

__all__ = ["Flags", "Settings", "resolve_settings"]
