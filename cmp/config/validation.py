"""Reads a file that people write by hand, and refuses a mistake with its line."""

import json
import os
from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator, ValidationError
from jsonschema.exceptions import best_match

from cmp.errors import InputError, nearest
from cmp.fields import FieldPath, at, format_path
from cmp.limits import Limits
from cmp.render.bounded import read_file
from cmp.yamlio.read import Document, read_documents

_TYPE_NAMES = {
    "object": "a mapping",
    "array": "a list",
    "integer": "a whole number",
    "boolean": "true or false",
}


def read_validated(
    file: Path, schema: Path, limits: Limits, lists_with_blanks: Collection[str] = ()
) -> Document:
    """A section, or a whole file, in which all is commented out counts as absent.

    The caller warns of the document's `losses`, such as a repeated key. It also passes over the nulls in the
    top-level `lists_with_blanks`, where a dash may be left of an entry that is commented out.
    """
    document = _only_document(file, limits)
    validator = _validator(schema)
    errors = list(validator.iter_errors(document.value))
    if emptied := [tuple(error.absolute_path) for error in errors if _is_emptied_section(error)]:
        for path in emptied:
            at(document.value, path[:-1]).pop(path[-1], None)
        errors = list(validator.iter_errors(document.value))
    if mistake := best_match(error for error in errors if not _is_blank_entry(error, lists_with_blanks)):
        path, complaint = _explain(mistake)
        raise InputError(f"{document.locate(path)}: {format_path(path) or 'the file'} {complaint}")
    return document


def _only_document(file: Path, limits: Limits) -> Document:
    name = os.path.relpath(file) if file.is_relative_to(Path.cwd()) else str(file)
    try:
        documents = read_documents(read_file(file, limits), name, limits)
    except OSError as error:
        raise InputError(f"{name}: {error.strerror}; check the file's path and permissions") from None
    if len(documents) > 1:
        raise InputError(f"{documents[1].locate(())}: expected one YAML document; remove the `---` above")
    return (documents or read_documents(b"version: 1", name, limits))[0]


@cache
def _validator(schema: Path) -> Draft202012Validator:
    return Draft202012Validator(json.loads(schema.read_bytes()))


def _is_emptied_section(error: ValidationError) -> bool:
    """YAML gives null for a key whose lines are all commented out."""
    path = error.absolute_path
    if error.instance is not None or not path or isinstance(path[-1], int):
        return False
    if len(path) == 1 or path[0] == "settings":
        return True
    # Without a selector, or its `name`, an entry would match more than was meant. So those stay errors.
    schema: Any = error.schema
    is_collection = any(name in schema.get("type", ()) for name in ("object", "array"))
    return is_collection and "minProperties" not in schema


def _is_blank_entry(error: ValidationError, lists: Collection[str]) -> bool:
    path = error.absolute_path
    return error.instance is None and len(path) == 2 and path[0] in lists


def _explain(error: ValidationError) -> tuple[FieldPath, str]:
    """jsonschema's own messages quote the value, and a mistaken path could name a file of secrets."""
    path, wanted = tuple(error.absolute_path), error.validator_value
    schema: Any = error.schema
    found: Any = error.instance
    match error.validator, wanted:
        case "additionalProperties", _:
            key = min(found.keys() - schema["properties"].keys())
            return (*path, key), f"is unknown; did you mean {nearest(key, schema['properties'])}?"
        case "required", list(keys):
            return path, f"lacks a field; add {', '.join(key for key in keys if key not in found)}"
        case "enum", list(choices):
            return path, f"must be one of {', '.join(choices)}"
        case "const", _ if isinstance(found, str):
            return path, f"must be {wanted}, without quotes"
        case "const", _:
            return path, f"must be {wanted}; a later format needs a later release of autowave"
        case "type", _ if found is None:
            return path, "has no value; fill it in, or remove it"
        case "type", "integer" | "boolean" if isinstance(found, str):
            return path, f"must be {_TYPE_NAMES[str(wanted)]}, without quotes"
        case "type", "string" if isinstance(found, int | float):
            return path, "must be a string; put it in quotes"
        case "type", str() | list():
            names = [wanted] if isinstance(wanted, str) else wanted
            return path, f"must be {' or '.join(_TYPE_NAMES.get(name, f'a {name}') for name in names)}"
        case "pattern", _:
            return path, f"must match {wanted}"
        case "minimum" | "maximum", _:
            return path, f"must be from {schema['minimum']} to {schema['maximum']}"
    return path, "must not be empty; fill it in, or remove it"
