"""A kustomization's patches, each as the fields that it sets and the resources that it may apply to."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Any

from cmp.fields import FieldPath, Json, dig, mapping, text
from cmp.tracing.kustomize.written import Written
from cmp.yamlio.manifest import Location

_LITERAL = re.compile(r"[\w.-]+")


@dataclass(frozen=True, slots=True, eq=False)
class Patch:
    written: Written
    # Patterns. An empty one matches all. Selectors are not read: a patch counts only for values that it has.
    kind: str = ""
    name: str = ""

    def applies_to(self, kind: str, names: Collection[str]) -> bool:
        return _matches(self.kind, kind) and any(_matches(self.name, name) for name in names)

    @property
    def new_name(self) -> str:
        return text(self.written.body, "metadata", "name")


def patches_in(document: Written, target: Json) -> Iterator[Patch]:
    """The document is a strategic merge patch, or a list of JSON patch operations."""
    body, kind, name = document.body, text(target, "kind"), text(target, "name")
    if isinstance(body, list):
        for index, operation in enumerate(body):
            if text(operation, "op") in ("add", "replace"):
                yield Patch(_operation(document, index), kind, name)
        return
    if not target:
        kind, name = text(body, "kind"), text(body, "metadata", "name")
    # Its name only says what it applies to.
    metadata = {key: value for key, value in mapping(body, "metadata").items() if key != "name"}
    yield Patch(Written({**mapping(body), "metadata": metadata}, document.locate), kind, name)


def common_annotations(kustomization: Written) -> Patch:
    body = {"metadata": {"annotations": dig(kustomization.body, "commonAnnotations")}}
    return Patch(Written(body, lambda path: kustomization.locate(("commonAnnotations", *path[2:]))))


def _operation(document: Written, index: int) -> Written:
    operation = document.body[index]
    steps = [step.replace("~1", "/").replace("~0", "~") for step in text(operation, "path").split("/")[1:]]
    body: Any = operation.get("value")
    for step in reversed(steps):
        body = [body] if step == "-" else {step: body}

    def locate(path: FieldPath) -> Location:
        return document.locate((index, "value", *path[len(steps) :]))

    return Written(body, locate)


def _matches(pattern: str, word: str) -> bool:
    if not pattern or _LITERAL.fullmatch(pattern):
        return pattern in ("", word)
    # Kustomize takes a regular expression. People write `.*` and `|`, which a glob does in linear time.
    globs = pattern.strip("^$()").replace("\\", "").replace(".*", "*").replace(".+", "?*").split("|")
    return any(fnmatchcase(word, glob) for glob in globs)
