"""Reads fields of manifests, which may have any shape: a value of the wrong type counts as absent."""

from collections.abc import Mapping
from typing import Any

Json = dict[str, Any]
FieldPath = tuple[str | int, ...]
# A default that many values may share, since its type allows no change.
NO_ENTRIES: Mapping[str, Any] = {}


def dig(value: Any, *keys: str) -> Any:
    return _under(value, keys)


def at(value: Any, path: FieldPath) -> Any:
    """As `dig`, for a path whose list positions are known to exist."""
    for step in path:
        value = value[step] if isinstance(step, int) else dig(value, step)
    return value


def text(value: object, *keys: str) -> str:
    found = _under(value, keys)
    return found if type(found) is str else ""


def mapping(value: object, *keys: str) -> Json:
    found = _under(value, keys)
    return found if type(found) is dict else {}


def sequence(value: object, *keys: str) -> list[Any]:
    found = _under(value, keys)
    return found if type(found) is list else []


def texts(value: object, *keys: str) -> list[str]:
    return [item for item in sequence(value, *keys) if type(item) is str]


def labels(value: object, *keys: str) -> dict[str, str]:
    return {key: item for key, item in mapping(value, *keys).items() if type(item) is str}


def _under(value: Any, keys: tuple[str, ...]) -> Any:
    for key in keys:
        if type(value) is not dict:
            return None
        value = value.get(key)
    return value


def format_path(path: FieldPath) -> str:
    """`spec.containers[0].name`, with keys that hold a dot in quotes."""
    steps = (
        f"[{step}]" if isinstance(step, int) else f'["{step}"]' if "." in step else f".{step}"
        for step in path
    )
    return "".join(steps).removeprefix(".")
