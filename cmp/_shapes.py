"""Reads fields of manifests, which may have any shape: a value of the wrong type counts as absent."""

from typing import Any

from cmp._model import Json


def dig(value: object, *keys: str) -> Any:
    for key in keys:
        if not isinstance(value, dict):
            return None
        value = value.get(key)
    return value


def text(value: object, *keys: str) -> str:
    found = dig(value, *keys)
    return found if isinstance(found, str) else ""


def mapping(value: object, *keys: str) -> Json:
    found = dig(value, *keys)
    return found if isinstance(found, dict) else {}


def sequence(value: object, *keys: str) -> list[Any]:
    found = dig(value, *keys)
    return found if isinstance(found, list) else []


def texts(value: object, *keys: str) -> list[str]:
    return [item for item in sequence(value, *keys) if isinstance(item, str)]


def labels(value: object, *keys: str) -> dict[str, str]:
    return {key: item for key, item in mapping(value, *keys).items() if isinstance(item, str)}
