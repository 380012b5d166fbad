"""The failures that reach the user as a message and an exit status."""

from collections.abc import Iterable
from difflib import get_close_matches


class AutowaveError(Exception):
    """The message is shown as it is, so it names the place and the remedy, and never a value."""

    exit_status = 2


class InputError(AutowaveError):
    """Bad input, bad usage or a failed renderer."""


class OrderError(AutowaveError):
    """The input is well formed, but no order satisfies it."""

    exit_status = 1


def nearest(word: str, known: Iterable[str]) -> str:
    """The known word that a misspelt one most likely means."""
    return get_close_matches(word, sorted(known), n=1, cutoff=0)[0]
