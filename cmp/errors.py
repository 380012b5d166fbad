"""The failures that reach the user as a message and an exit status."""

from collections.abc import Iterable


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
    return likely_meant(word, known, similarity=0) or ""


def likely_meant(word: str, known: Iterable[str], similarity: float) -> str | None:
    """The nearest known word, if it is at least so similar: 1 is the same but for case."""
    from difflib import get_close_matches

    by_lower_case = {each.lower(): each for each in sorted(known)}
    matches = get_close_matches(word.lower(), by_lower_case, n=1, cutoff=similarity)
    return by_lower_case[matches[0]] if matches else None
