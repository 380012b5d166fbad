"""Reads a config file or a rule file."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from cmp.config.overrides import AddedEdge, Config, DroppedEdge, LeftAlone, Pin, Selector
from cmp.config.validation import read_validated
from cmp.errors import InputError, nearest
from cmp.limits import Limits
from cmp.model.dependency import Relation
from cmp.model.finding import Code, ignored_text
from cmp.rules.model import Statement
from cmp.rules.parse import parse_entry, parse_installers, paths_of
from cmp.rules.paths import parse_path
from cmp.yamlio.read import Document

SCHEMA = Path(__file__).parent.parent / "rules" / "schema.json"
_RULE_FILE_KEYS = {"version", "family", "source", "installed-by", "rules"}
_LISTS = ("rules", "add-edges", "drop-edges", "pins", "leave-alone", "silence")


def load_config(file: Path, limits: Limits) -> Config:
    document = read_validated(file, SCHEMA, limits, lists_with_blanks=_LISTS)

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
    document = read_validated(file, SCHEMA, limits, lists_with_blanks=_LISTS)
    for key in document.value.keys() - _RULE_FILE_KEYS:
        raise InputError(
            f"{document.locate((key,))}: a rule file holds only rules; move {key} to an app's config file"
        )
    return Config(rules=_rules(document), findings=tuple(map(ignored_text, document.losses)))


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
