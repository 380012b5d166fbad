"""Finds the sources of Applications, pulls what is remote into a cache, and renders them."""

from cmp.sources.checkout import checkout_files, checkout_remotes, checkout_root
from cmp.sources.outcome import Outcome, Unseen, UnseenError
from cmp.sources.sources import Sources
from cmp.sources.urls import same_repository, without_credentials

__all__ = [
    "Outcome",
    "Sources",
    "Unseen",
    "UnseenError",
    "checkout_files",
    "checkout_remotes",
    "checkout_root",
    "same_repository",
    "without_credentials",
]
