"""Bounds on what one run may consume. Only the sidecar's admin can change them."""

from collections.abc import Mapping
from typing import NamedTuple

from cmp.errors import InputError


class Limits(NamedTuple):
    max_bytes: int = 64 * 1024 * 1024
    max_objects: int = 50_000
    max_depth: int = 200
    max_alias_nodes: int = 1_000_000
    # Argo CD kills the command at 60 seconds without a message.
    timeout_seconds: int = 50

    @classmethod
    def from_environment(cls, environ: Mapping[str, str]) -> "Limits":
        chosen = {}
        for limit in cls._fields:
            text = environ.get(variable(limit))
            if text is None:
                continue
            if not (text.isascii() and text.isdigit() and len(text) < 16 and int(text) > 0):
                raise InputError(f"{variable(limit)} must be a whole number above 0; correct or unset it")
            chosen[limit] = int(text)
        return cls(**chosen)


def variable(limit: str) -> str:
    """The environment variable that sets a limit."""
    return f"AUTOWAVE_{limit.upper()}"
