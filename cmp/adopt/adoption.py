"""Rewrites Applications to use the plugin, and back."""

import json
from dataclasses import dataclass
from typing import Any

from cmp.adopt.manifests import PLUGIN_NAME, Definition, definitions
from cmp.adopt.sources import native_blocks, obstacle, parameter_block, refuse_surprises
from cmp.adopt.templates import fit_for_templating, refuse_overrides
from cmp.errors import InputError
from cmp.fields import FieldPath, Json, at, mapping, text
from cmp.limits import Limits
from cmp.yamlio.read import Document, read_documents
from cmp.yamlio.write import dump, source_blocks
from cmp.yamlio.write.respelling import detach, edit_documents
from cmp.yamlio.write.source_blocks import BorrowedError, Written

_OTHER_WAYS = (
    "These ways need no sidecar (docs/without-a-sidecar.md): `cmp check`, "
    "`cmp generate --output=kustomize`, a Helm post-renderer, a KRM function."
)
_IMAGE_UPDATER = "argocd-image-updater.argoproj.io/image-list"


def adopt(data: bytes, name: str, *, undo: bool, limits: Limits) -> str:
    """The whole stream, rewritten. If any Application in it cannot be, the error lists them all."""
    problems: list[str] = []
    found: list[Definition] = []

    def edit(document: Document, written: str) -> str:
        draft = _Draft(written, document.value, limits)
        for definition in definitions(document):
            found.append(definition)
            try:
                draft.rewrite(definition, undo)
            except InputError as error:
                problems.append(f"{definition.title} cannot {'go back' if undo else 'be adopted'}: {error}")
        return draft.text

    result = edit_documents(data, name, limits, edit)
    if not found:
        raise InputError(f"{name} holds no Argo CD Application or ApplicationSet; name a manifest of one")
    if problems:
        raise InputError("\n".join(problems if undo else [*problems, _OTHER_WAYS]))
    return result


@dataclass(slots=True)
class _Draft:
    """A document's text, and the value that it has to have."""

    text: str
    value: Any
    limits: Limits

    def rewrite(self, definition: Definition, undo: bool) -> None:
        if not (sources := definition.sources()):
            raise InputError("it has no source; add one")
        for path, source in sources.items():
            is_ours = text(source, "plugin", "name") == PLUGIN_NAME
            if (is_ours or not undo) and (problem := obstacle(source)):
                raise InputError(problem)
            try:
                if undo and is_ours:
                    self._leave(path, source)
                elif not undo and not is_ours:
                    self._join(path, source, definition)
            except BorrowedError:
                raise InputError("its source comes through a YAML alias or `<<`; write it out") from None

    def _join(self, path: FieldPath, source: Json, definition: Definition) -> None:
        blocks = native_blocks(source)
        if len(blocks) > 1:
            raise InputError(f"it has both {' and '.join(blocks)}; keep the one that is in use")
        if _IMAGE_UPDATER in definition.annotations:
            raise InputError("Image Updater writes Helm or Kustomize options, which cannot go with a plugin")
        if not blocks and text(definition.body, "status", "sourceType") == "Plugin":
            raise InputError(
                "its status shows that another plugin renders it, and a source can have only one"
            )
        if definition.is_set:
            refuse_overrides(definition)
        key = next(iter(blocks), None)
        self.text = detach(self.text, path, key)
        plugin: Json = {"name": PLUGIN_NAME}
        block = Written("")
        if key:
            spellings = source_blocks.spellings(self.text, path, key, blocks[key])
            block = next((each for each in spellings if self._means(each.text, blocks[key])), spellings[-1])
            if definition.is_set:
                block = Written(fit_for_templating(block.text, key, blocks[key]), block.remark)
            plugin["parameters"] = [{"name": key, "string": block.text}]
        refuse_surprises(blocks, plugin)
        self._replace(path, key, {"plugin": plugin}, [source_blocks.plugin_field(PLUGIN_NAME, key, block)])

    def _leave(self, path: FieldPath, source: Json) -> None:
        self.text = detach(self.text, path, "plugin")
        found = parameter_block(mapping(source, "plugin"), self.limits)
        if found is None:
            self._replace(path, "plugin", {}, [""])
            return
        remark = source_blocks.remark_beside(
            self.text, (*path, "plugin", "parameters", found.position), "string"
        )
        texts = (found.text, dump(found.value))
        choices = [source_blocks.native_field(found.name, Written(each, remark)) for each in texts]
        self._replace(path, "plugin", {found.name: found.value}, choices)

    def _replace(self, path: FieldPath, key: str | None, fields: Json, choices: list[str]) -> None:
        """Takes the first choice of lines with which the whole document reads as it should."""
        # Unlike deepcopy, this parts what aliases share.
        value = json.loads(json.dumps(self.value))
        source = {name: item for name, item in at(value, path).items() if name != key} | fields
        at(value, path[:-1])[path[-1]] = source
        for lines in choices:
            if self._means(edited := source_blocks.replace_field(self.text, path, key, lines, source), value):
                self.text, self.value = edited, value
                return
        raise InputError("its source is written in a way that cannot be edited safely; use plain block YAML")

    def _means(self, written: str, value: object) -> bool:
        try:
            return [each.value for each in read_documents(written.encode(), "", self.limits)] == [value]
        except InputError:
            return False
