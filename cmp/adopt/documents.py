"""Rewrites the Applications in a stream of YAML documents to use the plugin, and back."""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from cmp.adopt.application_sets import fit_for_templating, refuse_overrides
from cmp.adopt.manifests import Definition, definitions
from cmp.adopt.results import Result, State, Switch
from cmp.adopt.sources import (
    native_blocks,
    obstacle,
    parameter_block,
    refuse_surprises,
    with_own_value_files,
)
from cmp.argocd.application import PLUGIN_NAME
from cmp.errors import InputError
from cmp.fields import FieldPath, Json, at, mapping, sequence, text
from cmp.file_changes import FileChange
from cmp.yamlio.read import Document, read_documents
from cmp.yamlio.write import dump, source_blocks
from cmp.yamlio.write.respelling import detach, edit_documents
from cmp.yamlio.write.source_blocks import BorrowedError, Written

IMAGE_UPDATER = "argocd-image-updater.argoproj.io/image-list"


@dataclass(frozen=True, slots=True)
class Preparation:
    """A source that is ready for the plugin."""

    source: Json
    warnings: tuple[str, ...] = ()
    new_files: tuple[FileChange, ...] = ()


# Does what takes more than the manifest, such as a look at the source's folder. It raises to refuse.
Prepare = Callable[[Definition, Json], Preparation]


def rewrite(
    data: bytes,
    name: str,
    switch: Switch,
    prepare: Prepare,
    is_wanted: Callable[[Definition], bool] = lambda _: True,
) -> tuple[str, list[Result]]:
    """The whole stream. An Application that is refused keeps all of its sources as they were."""
    results: list[Result] = []

    def edit(document: Document, written: str) -> str:
        value = document.value
        for definition in filter(is_wanted, definitions(document)):
            draft = _Draft(written, value, switch, prepare, Result(definition.subject, State.DONE))
            try:
                draft.rewrite(definition)
            except InputError as error:
                results.append(Result(definition.subject, State.REFUSED, str(error)))
            else:
                results.append(draft.result)
                written, value = draft.text, draft.value
        return written

    return edit_documents(data, name, switch.limits, edit), results


def switched_manifest(body: Json, switch: Switch, prepare: Prepare) -> tuple[Json, Result]:
    """For an Application or ApplicationSet that a renderer gave."""
    written, [result] = rewrite(dump(body).encode(), "", switch, prepare)
    return read_documents(written.encode(), "", switch.limits)[0].value, result


@dataclass(slots=True)
class _Draft:
    """A document's text, and the value that it has to have."""

    text: str
    value: Any
    switch: Switch
    prepare: Prepare
    result: Result

    def rewrite(self, definition: Definition) -> None:
        if not (sources := definition.sources()):
            raise InputError("it has no source; add one")
        before = self.value
        for path, source in sources.items():
            try:
                self._rewrite_source(path, source, definition)
            except BorrowedError:
                raise InputError("its source comes through a YAML alias or `<<`; write it out") from None
        if self.value != before:
            self.result = replace(self.result, state=State.SWITCHED)

    def _rewrite_source(self, path: FieldPath, source: Json, definition: Definition) -> None:
        if text(source, "plugin", "name") != PLUGIN_NAME:
            if not self.switch.undo:
                self._join(path, self._prepared(path, source, definition), definition)
        elif problem := obstacle(source):
            raise InputError(problem)
        elif self.switch.undo:
            self._leave(path, source)
        else:
            self._update_settings(path, source)

    def _prepared(self, path: FieldPath, source: Json, definition: Definition) -> Json:
        ready = self.prepare(definition, with_own_value_files(source, definition.application))
        if problem := obstacle(ready.source):
            raise InputError(problem)
        self._set_fields(path, source, ready.source)
        self.result = replace(
            self.result,
            warnings=self.result.warnings + ready.warnings,
            new_files=self.result.new_files + ready.new_files,
        )
        return ready.source

    def _join(self, path: FieldPath, source: Json, definition: Definition) -> None:
        blocks = native_blocks(source)
        if len(blocks) > 1:
            raise InputError(f"it has both {' and '.join(blocks)}; keep the one that is in use")
        if IMAGE_UPDATER in definition.annotations:
            raise InputError("Image Updater writes Helm or Kustomize options, which cannot go with a plugin")
        if not blocks and text(definition.body, "status", "sourceType") == "Plugin":
            raise InputError(
                "its status shows that another plugin renders it, and a source can have only one"
            )
        if definition.is_set:
            refuse_overrides(definition)
        key = next(iter(blocks), None)
        self.text = detach(self.text, path, key)
        parameters = self.switch.parameters
        block = Written("")
        if key:
            spellings = source_blocks.spellings(self.text, path, key, blocks[key])
            block = next((each for each in spellings if self._means(each.text, blocks[key])), spellings[-1])
            if definition.is_set:
                block = Written(fit_for_templating(block.text, key, blocks[key]), block.remark)
            parameters.append({"name": key, "string": block.text})
        plugin: Json = {"name": PLUGIN_NAME}
        if parameters:
            plugin["parameters"] = parameters
        refuse_surprises(blocks, plugin)
        lines = source_blocks.plugin_field(PLUGIN_NAME, self.switch.parameters, key, block)
        self._replace(path, key, {"plugin": plugin}, [lines])

    def _leave(self, path: FieldPath, source: Json) -> None:
        self.text = detach(self.text, path, "plugin")
        found = parameter_block(mapping(source, "plugin"), self.switch.limits)
        if found is None:
            self._replace(path, "plugin", {}, [""])
            return
        remark = source_blocks.remark_beside(
            self.text, (*path, "plugin", "parameters", found.position), "string"
        )
        texts = (found.text, dump(found.value))
        choices = [source_blocks.native_field(found.name, Written(each, remark)) for each in texts]
        self._replace(path, "plugin", {found.name: found.value}, choices)

    def _update_settings(self, path: FieldPath, source: Json) -> None:
        present = sequence(source, "plugin", "parameters")
        if any(parameter not in present for parameter in self.switch.parameters):
            others = [entry for entry in present if text(entry, "name") not in self.switch.settings]
            plugin = source["plugin"] | {"parameters": [*self.switch.parameters, *others]}
            self._set_fields(path, source, source | {"plugin": plugin})

    def _set_fields(self, path: FieldPath, old: Json, new: Json) -> None:
        """Rewrites only the fields that differ, so that the others keep their comments."""
        for key in old | new:
            if old.get(key) == new.get(key):
                continue
            if key in ("helm", "plugin") and old.get(key) and new.get(key):
                self._set_fields((*path, key), old[key], new[key])
                continue
            fields = {key: new[key]} if key in new else {}
            replaced = key if key in old else None
            self.text = detach(self.text, path, replaced)
            self._replace(path, replaced, fields, [dump(fields) if fields else ""])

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
            documents = read_documents(written.encode(), "", self.switch.limits)
        except InputError:
            return False
        return [each.value for each in documents] == [value]
