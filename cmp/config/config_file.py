"""Reads a config file or a rule file, and refuses a mistake with its line."""

import json
import os
from collections.abc import Iterable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator, ValidationError
from jsonschema.exceptions import best_match

from cmp.config.overrides import AddedEdge, Config, DroppedEdge, LeftAlone, Pin, Selector
from cmp.errors import InputError, nearest
from cmp.fields import FieldPath, Json, format_path, mapping, sequence
from cmp.limits import Limits
from cmp.model.dependency import Relation
from cmp.model.finding import Code, ignored_text
from cmp.render.bounded import read_file
from cmp.rules.model import Statement
from cmp.rules.parse import parse_entry, parse_installers, paths_of
from cmp.rules.paths import parse_path
from cmp.yamlio.read import Document, read_documents

SCHEMA = Path(__file__).parent.parent / "rules" / "schema.json"
_RULE_FILE_KEYS = {"version", "family", "source", "installed-by", "rules"}
_LISTS_WITH_SELECTORS = ("add-edges", "drop-edges", "pins", "leave-alone")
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
            if item is not None:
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
        silence=frozenset(code for code, _ in entries("silence")),
        findings=tuple(map(ignored_text, document.losses)),
    )


def load_rules(file: Path, limits: Limits) -> Config:
    document = _validated(file, limits)
    for key in document.value.keys() - _RULE_FILE_KEYS:
        raise InputError(
            f"{document.locate((key,))}: a rule file holds only rules; move {key} to an app's config file"
        )
    return Config(rules=_rules(document), findings=tuple(map(ignored_text, document.losses)))


def _validated(file: Path, limits: Limits) -> Document:
    name = os.path.relpath(file) if file.is_relative_to(Path.cwd()) else str(file)
    try:
        documents = read_documents(read_file(file, limits), name, limits)
    except OSError as error:
        raise InputError(f"{name}: {error.strerror}; check the config file's path and permissions") from None
    if len(documents) > 1:
        raise InputError(f"{documents[1].locate(())}: expected one YAML document; remove the `---` above")
    # A file in which all is commented out says nothing.
    (document,) = documents or read_documents(b"version: 1", name, limits)
    _drop_empty_sections(document.value)
    errors = (
        error
        for error in Draft202012Validator(_schema()).iter_errors(document.value)
        if not _is_empty_entry(error)
    )
    if mistake := best_match(errors):
        path, complaint = _explain(mistake)
        raise InputError(f"{document.locate(path)}: {format_path(path) or 'the file'} {complaint}")
    return document


def _drop_empty_sections(config: object) -> None:
    """YAML gives null for a key whose lines are all commented out. That is the same as no key."""

    def drop(section: Json, keys: Iterable[str]) -> None:
        for key in list(keys):
            if key in section and section[key] is None:
                del section[key]

    top = mapping(config)
    drop(top, top.keys() & _schema()["properties"])
    drop(mapping(top, "settings"), mapping(top, "settings"))
    for rule in map(mapping, sequence(top, "rules")):
        drop(rule, ("when", "pods", "references", "makes"))
        for item in (*sequence(rule, "references"), *sequence(rule, "makes")):
            drop(mapping(item), ("when", "target-when"))
    # A selector's other fields must have a value: without one, it would match more than was meant.
    for key in _LISTS_WITH_SELECTORS:
        for entry in map(mapping, sequence(top, key)):
            for selector in (entry, *entry.values()):
                drop(mapping(selector), ("labels",))


def _is_empty_entry(error: ValidationError) -> bool:
    """A dash that is left where an entry of a top-level list is commented out."""
    path = error.absolute_path
    return (
        error.instance is None and len(path) == 2 and path[0] in (*_LISTS_WITH_SELECTORS, "rules", "silence")
    )


@cache
def _schema() -> Any:
    return json.loads(SCHEMA.read_bytes())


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


def _rules(document: Document) -> tuple[Statement, ...]:
    items = {position: item for position, item in enumerate(document.value.get("rules", ())) if item}
    entries = tuple(map(parse_entry, items.values()))
    for position, entry in zip(items, entries, strict=True):
        try:
            for path in paths_of(entry):
                parse_path(path.removeprefix("$."))
        except ValueError as mistake:
            raise InputError(f"{document.locate(('rules', position))}: {mistake}") from None
    return (*entries, *parse_installers({**document.value, "rules": items.values()}))
