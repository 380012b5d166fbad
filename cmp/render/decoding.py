"""Converts between parsed YAML and the dataclasses of the native blocks."""

import re
from collections.abc import Iterable
from dataclasses import MISSING, Field, fields, is_dataclass
from types import NoneType, UnionType
from typing import Any, get_args, get_origin

from cmp.errors import InputError, nearest
from cmp.fields import FieldPath, Json, format_path
from cmp.render.blocks import BLOCKS, Block

_EXPECTED = {
    str: "a string; put it in quotes",
    bool: "true or false, without quotes",
    int: "a whole number",
    dict: "a mapping",
    list: "a list",
}


def decode_block(name: str, value: object) -> Block:
    block: Block = _decode(BLOCKS[name], value, (name,))
    return block


def without_unknown_fields(name: str, value: object) -> tuple[object, list[str]]:
    """The block as Kubernetes stores it in an Application, and a message for each field that it drops."""
    dropped: list[str] = []

    def prune(shape: Any, value: Any, path: FieldPath) -> Any:
        if isinstance(shape, UnionType):
            shape = get_args(shape)[0]
        if get_origin(shape) is tuple and isinstance(value, list):
            return [prune(get_args(shape)[0], item, (*path, index)) for index, item in enumerate(value)]
        if not (is_dataclass(shape) and isinstance(value, dict)):
            return value
        known = _fields_by_key(shape)
        dropped.extend(unknown_field((*path, key), known) for key in value if key not in known)
        return {key: prune(known[key].type, value[key], (*path, key)) for key in value if key in known}

    return prune(BLOCKS[name], value, (name,)), dropped


def encode(record: Any) -> Json:
    """A dataclass as Go would write it, without its empty fields."""
    values = {_camel_case(field.name): getattr(record, field.name) for field in fields(record)}
    return {key: encode(value) if is_dataclass(value) else value for key, value in values.items() if value}


def _decode(shape: Any, value: Any, path: FieldPath) -> Any:
    if shape is Any:
        return value
    if isinstance(shape, UnionType):
        choices = [choice for choice in get_args(shape) if choice is not NoneType]
        return _decode(type(value) if type(value) in choices else choices[0], value, path)
    if is_dataclass(shape):
        return _decode_record(shape, _expect(dict, value, path), path)
    if get_origin(shape) is tuple:
        items = enumerate(_expect(list, value, path))
        return tuple(_decode(get_args(shape)[0], item, (*path, index)) for index, item in items)
    if get_origin(shape) is dict:
        inner = get_args(shape)[1]
        # The API server drops a null from a typed map, and keeps it in a free-form one.
        kept = {
            key: item for key, item in _expect(dict, value, path).items() if item is not None or inner is Any
        }
        return {key: _decode(inner, item, (*path, key)) for key, item in kept.items()}
    return _expect(shape, value, path)


def _decode_record(shape: Any, mapping: Json, path: FieldPath) -> Any:
    known = _fields_by_key(shape)
    for key in mapping:
        if key not in known:
            raise InputError(unknown_field((*path, key), known))
    chosen = {}
    for key, field in known.items():
        if mapping.get(key) is not None:
            chosen[field.name] = _decode(field.type, mapping[key], (*path, key))
        elif field.default is MISSING and field.default_factory is MISSING:
            raise InputError(f"{format_path(path)} has no {key}; add one")
    return shape(**chosen)


def _fields_by_key(shape: Any) -> dict[str, Field[Any]]:
    return {_camel_case(field.name): field for field in fields(shape)}


def unknown_field(path: FieldPath, known: Iterable[str]) -> str:
    meant = nearest(str(path[-1]), known)
    return f"{format_path(path)} is not a field that Argo CD has; did you mean {meant}?"


def _expect(shape: type, value: Any, path: FieldPath) -> Any:
    if type(value) is not shape:
        raise InputError(f"{format_path(path)} must be {_EXPECTED[shape]}")
    return value


def _camel_case(name: str) -> str:
    return re.sub("_(.)", lambda match: match[1].upper(), name)
