"""Switches the Applications in files of a checkout. Nothing here writes to them."""

import os
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from cmp.adopt.charts import Template, chart_of
from cmp.adopt.checkout import Checkout
from cmp.adopt.documents import Prepare, rewrite
from cmp.adopt.manifests import Definition
from cmp.adopt.rehearsal import Rehearsal, Use
from cmp.adopt.renders import switched_among
from cmp.adopt.results import Adoption, Result, State, Subject, Switch
from cmp.adopt.stream import wary_of_templates
from cmp.argocd.application import is_partial
from cmp.errors import InputError
from cmp.file_changes import FileChange, FileChanges, saved_like
from cmp.render import read_bytes
from cmp.render.repository import real_path
from cmp.sources import Outcome, Sources
from cmp.yamlio.manifest import Location, Manifest


@dataclass(frozen=True, slots=True)
class Selected:
    """A file to look at, by its real path."""

    file: Path
    # The user named it, as opposed to a folder or a root that leads to it.
    is_named: bool = False
    # The known renders that read it. The kustomizations of the checkout are found anyway.
    uses: Sequence[Use] = ()
    # Whether to make an edit that switches all of these together.
    is_wanted: Callable[[Sequence[Subject]], bool] = lambda _: True


def switch_files(selection: Iterable[Selected], checkout: Checkout, switch: Switch) -> Adoption:
    with tempfile.TemporaryDirectory() as scratch:
        run = _Run(checkout, switch, Rehearsal(checkout, real_path(scratch)))
        for selected in selection:
            run.edit(selected)
        for use, files in run.readers.items():
            run.keep_proven_edits(use, files)
    results = [result for found in run.results.values() for result in found]
    changes = [*run.changes.values(), *(file for result in results for file in result.new_files)]
    if len({change.path for change in changes}) < len(changes):
        raise InputError("two Applications have one name; adopt them apart, each with its own --umbrella")
    return Adoption(FileChanges(sorted(changes)), results)


@dataclass(slots=True)
class _Run:
    checkout: Checkout
    switch: Switch
    rehearsal: Rehearsal
    changes: dict[Path, FileChange] = field(default_factory=dict)
    results: dict[Path, list[Result]] = field(default_factory=dict)
    # The edited files of plain manifests that each render reads.
    readers: dict[Use, list[Path]] = field(default_factory=lambda: defaultdict(list))

    def edit(self, selected: Selected) -> None:
        file = selected.file
        prepare = self.checkout.prepare_and_warn if selected.is_named else self.checkout.prepare
        try:
            before = read_bytes(Path(os.path.relpath(file)), self.switch.limits).data
            if chart_of(file):
                template = Template(
                    file, before, selected.uses, self.rehearsal, self.switch, prepare, selected.is_wanted
                )
                after, self.results[file] = template.rewrite()
            else:
                after = self._edit_manifests(selected, before, prepare)
        except InputError as error:
            if selected.is_named:
                raise
            self.results[file] = [
                Result(Subject(Location(os.path.relpath(file), 1)), State.REFUSED, str(error))
            ]
            return
        if after != before:
            self.changes[file] = FileChange(file, self.checkout.shown(file), before, after)

    def _edit_manifests(self, selected: Selected, before: bytes, prepare: Prepare) -> bytes:
        file = selected.file
        is_patch = file in self.checkout.kustomizations.patch_files

        def is_wanted(definition: Definition) -> bool:
            is_whole = not (is_patch or is_partial(definition.body))
            return (selected.is_named or is_whole) and selected.is_wanted([definition.subject])

        prepare = wary_of_templates(prepare, selected.is_named)
        written, self.results[file] = rewrite(before, os.path.relpath(file), self.switch, prepare, is_wanted)
        if is_patch:
            self._refuse(file, "a kustomization uses it as a patch; edit it by hand, with what it patches")
        if not any(result.state is State.SWITCHED for result in self.results[file]):
            return before
        for use in [*selected.uses, *self._overlays_of(file)]:
            self.readers[use].append(file)
        return saved_like(before, written)

    def _overlays_of(self, file: Path) -> list[Use]:
        folders = self.checkout.kustomizations.overlays_that_may_patch(file)
        return [_Overlay(self.checkout.shown(folder)) for folder in folders]

    def keep_proven_edits(self, use: Use, files: list[Path]) -> None:
        """A patch of an Application's `helm` block has nothing to patch once that is a parameter."""
        files = [file for file in files if file in self.changes]
        try:
            before = self.rehearsal.unedited(use) if files else []
        except InputError as error:
            for file in files:
                self._refuse(file, f"{use} may patch it, and does not render; mend that first\n{error}")
        else:
            self._bisect(use, before, files)

    def _bisect(self, use: Use, before: list[Manifest], files: list[Path]) -> None:
        if not files or self._renders_the_same(use, before, files):
            return
        if len(files) > 1:
            self._bisect(use, before, files[: len(files) // 2])
            self._bisect(use, before, files[len(files) // 2 :])
            return
        reason = (
            f"{use} patches the options of an Application in this file; edit it by hand, with its patches"
        )
        self._refuse(files[0], reason)

    def _renders_the_same(self, use: Use, before: list[Manifest], files: list[Path]) -> bool:
        try:
            after = self.rehearsal.render(use, {file: self.changes[file].after or b"" for file in files})
            list(switched_among(before, after, self.switch, self.checkout.prepare_and_warn))
        except InputError:
            return False
        return True

    def _refuse(self, file: Path, reason: str) -> None:
        self.changes.pop(file, None)
        self.results[file] = [
            Result(result.subject, State.REFUSED, reason) if result.state is State.SWITCHED else result
            for result in self.results[file]
        ]


@dataclass(frozen=True, slots=True)
class _Overlay:
    folder: str

    def __call__(self, sources: Sources) -> list[Outcome]:
        return [sources.render_folder(sources.root / self.folder)]

    def __str__(self) -> str:
        return f"the kustomization in {self.folder}"
