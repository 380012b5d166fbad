"""Reads the files that belong to `cmp fleet` itself."""

from pathlib import Path

from cmp.config.validation import read_validated
from cmp.errors import InputError
from cmp.limits import Limits
from cmp.yamlio.read import Document


def read_own_file(file: Path, schema: str, limits: Limits) -> Document:
    """Text that YAML would lose, as under a repeated key, is refused: it could turn a failure into a pass."""
    lists = ("roots", "clusters", "leave-out", "health-checks", "silence", "accepted")
    document = read_validated(file, Path(__file__).with_name(schema), limits, lists)
    for loss in document.losses:
        raise InputError(f"{loss.location}: {loss.message}; {loss.remedy}")
    return document
