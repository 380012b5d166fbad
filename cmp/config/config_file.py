"""Reads a config file or a rule file, and refuses a mistake with its line."""

import json
import os
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator, ValidationError
from jsonschema.exceptions import best_match

from cmp.config.overrides import AddedEdge, Config, DroppedEdge, LeftAlone, Pin, Selector
from cmp.errors import InputError, nearest
from cmp.fields import FieldPath, format_path
from cmp.limits import Limits
from cmp.model.dependency import Relation
from cmp.model.finding import Code
from cmp.render.bounded import read_file
from cmp.rules.model import Statement
from cmp.rules.parse import parse_entry, parse_installers, paths_of
from cmp.rules.paths import parse_path
from cmp.yamlio.read import Document, read_documents

SCHEMA = Path(__file__).parent.parent / "rules" / "schema.json"
_RULE_FILE_KEYS = {"version", "family", "source", "installed-by", "rules"}
_TYPE_NAMES = {
    "object": "a mapping",
    "array": "a list",
    "integer": "a whole number",
    "boolean": "true or false",
}


def load_config(file: Path, limits: Limits) -> Config:
    document = _validated(file, limits)

    def entries(key: str) -> Iterator[tuple[Any, Any]]:
        for position, item in enumerate(document.value.get(key, ())):
            yield item, partial(document.locate, (key, position))

    def ends(item: dict[str, Any]) -> tuple[Selector, Selector]:
        return Selector(**item.get("prerequisite", {})), Selector(**item.get("consumer", {}))

    codes = [code.value for code in Code]
    for code, locate in entries("silence"):
        if code not in codes:
            raise InputError(f"{locate()}: no finding has this code; did you mean {nearest(code, codes)}?")
    return Config(
        settings=document.value.get("settings", {}),
        rules=_rules(document),
        add_edges=tuple(
            AddedEdge(*ends(item), Relation(item.get("relation", "ready")), at)
            for item, at in entries("add-edges")
        ),
        drop_edges=tuple(
            DroppedEdge(*ends(item), item.get("rule", "*"), at) for item, at in entries("drop-edges")
        ),
        pins=tuple(Pin(Selector(**item["select"]), int(item["wave"]), at) for item, at in entries("pins")),
        leave_alone=tuple(LeftAlone(Selector(**item), at) for item, at in entries("leave-alone")),
        silence=frozenset(document.value.get("silence", ())),
    )


def load_rules(file: Path, limits: Limits) -> tuple[Statement, ...]:
    document = _validated(file, limits)
    for key in document.value.keys() - _RULE_FILE_KEYS:
        raise InputError(
            f"{document.locate((key,))}: a rule file holds only rules; move {key} to an app's config file"
        )
    return _rules(document)


def _validated(file: Path, limits: Limits) -> Document:
    name = os.path.relpath(file) if file.is_relative_to(Path.cwd()) else str(file)
    try:
        documents = read_documents(read_file(file, limits), name, limits)
    except OSError as error:
        raise InputError(f"{name}: {error.strerror}; check the config file's path and permissions") from None
    if len(documents) != 1:
        raise InputError(f"{name}:1: expected one YAML document; start it with `version: 1`")
    (document,) = documents
    if mistake := best_match(_validator().iter_errors(document.value)):
        path, complaint = _explain(mistake)
        raise InputError(f"{document.locate(path)}: {format_path(path) or 'the file'} {complaint}")
    return document


@cache
def _validator() -> Draft202012Validator:
    return Draft202012Validator(json.loads(SCHEMA.read_bytes()))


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
        case "const", _:
            return path, f"must be {wanted}; a later format needs a later release of autowave"
        case "type", str() | list():
            names = [wanted] if isinstance(wanted, str) else wanted
            return path, f"must be {' or '.join(_TYPE_NAMES.get(name, f'a {name}') for name in names)}"
        case "pattern", _:
            return path, f"must match {wanted}"
        case "minimum" | "maximum", _:
            return path, f"must be from {schema['minimum']} to {schema['maximum']}"
    return path, "must not be empty; fill it in, or remove it"


def _rules(document: Document) -> tuple[Statement, ...]:
    entries = tuple(map(parse_entry, document.value.get("rules", ())))
    for position, entry in enumerate(entries):
        try:
            for path in paths_of(entry):
                parse_path(path.removeprefix("$."))
        except ValueError as mistake:
            raise InputError(f"{document.locate(('rules', position))}: {mistake}") from None
    return (*entries, *parse_installers(document.value))
