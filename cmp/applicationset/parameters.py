"""A generator gives rows of parameters. These are nested under `goTemplate`, and otherwise flat text."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from cmp.applicationset.faults import FieldError
from cmp.errors import InputError
from cmp.fields import FieldPath, Json
from cmp.limits import Limits
from cmp.yamlio.read import read_documents

# Beyond this, Argo CD no longer lists all of a set's Applications in its status.
MOST_ROWS = 5000


class TextMap(dict[str, str]):
    """Go's `map[string]string`: `index` gives "" for a missing key, where other maps give nil."""


def check_count(count: int, field: FieldPath) -> None:
    if count > MOST_ROWS:
        raise FieldError(field, f"gives more than {MOST_ROWS:,} Applications; narrow it, or split the set")


def normalize(name: str) -> str:
    return re.sub(r"[^-a-z0-9.]", "-", name.lower())[:253].strip("-.")


def merge_into(base: Json, override: Json) -> Json:
    """In place, as the controller does: rows of a matrix that share an inner map all see a change to it."""
    for key, value in override.items():
        if isinstance(value, dict) and isinstance(base.get(key), dict):
            merge_into(base[key], value)
        else:
            base[key] = value
    return base


def flatten(row: Json) -> dict[str, str]:
    """`{a: [{b: 1}]}` becomes `{"a.0.b": "1"}`."""
    return {".".join(path): go_text(value) for path, value in _leaves(row, ())}


def _leaves(value: Any, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Any]]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _leaves(item, (*path, key))
    elif isinstance(value, list):
        for position, item in enumerate(value):
            yield from _leaves(item, (*path, str(position)))
    else:
        yield path, value


def go_text(value: Any) -> str:
    """As Go's `%v` prints what it has read from JSON."""
    match value:
        case None:
            return "<nil>"
        case bool():
            return str(value).lower()
        case int() | float():
            return _go_number(float(value))
        case list() | tuple():
            return f"[{' '.join(map(go_text, value))}]"
        case dict():
            return "map[" + " ".join(f"{key}:{go_text(value[key])}" for key in sorted(value)) + "]"
    return str(value)


def _go_number(number: float) -> str:
    """Every number is a float there, so a million is `1e+06`."""
    shortest = Decimal(repr(number)).normalize()
    if -4 <= shortest.adjusted() < 6:
        return f"{shortest:f}"
    return f"{number:.{len(shortest.as_tuple().digits) - 1}e}"


def first_document(data: bytes, name: str, field: FieldPath, limits: Limits) -> Any:
    """The controller ignores any further ones."""
    try:
        return next((document.value for document in read_documents(data, name, limits)), None)
    except InputError as error:
        raise FieldError(field, str(error)) from None


def rows_in(value: Any, name: str, field: FieldPath) -> list[Json]:
    if value is None:
        return []
    if not isinstance(value, list) or not all(isinstance(row, dict | None) for row in value):
        raise FieldError(field, f"{name} is no list of mappings; write each entry as `- key: value`")
    return [row or {} for row in value]
