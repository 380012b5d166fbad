"""A copy of the checkout, in which an edit is rendered before it is made."""

import os
import shutil
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from pathlib import Path

from cmp.adopt.checkout import Checkout
from cmp.adopt.renders import objects_of
from cmp.render.repository import real_path
from cmp.sources import Outcome, Sources
from cmp.yamlio.manifest import Manifest

# One way in which a folder is rendered: by an Application, or with the values on the command line.
Use = Callable[[Sources], Sequence[Outcome]]


class Rehearsal:
    def __init__(self, checkout: Checkout, scratch: Path) -> None:
        self._checkout = checkout
        self._copy = scratch / self._checkout.root.name
        self._unedited: dict[Use, list[Manifest]] = {}

    def unedited(self, use: Use) -> list[Manifest]:
        if use not in self._unedited:
            self._unedited[use] = self.render(use, {})
        return self._unedited[use]

    def render(self, use: Use, edits: Mapping[Path, bytes]) -> list[Manifest]:
        """The edits are new contents for files of the checkout, and hold for this render alone."""
        sources = self._sources
        try:
            for file, data in edits.items():
                self._write(file, data)
            return objects_of(use(sources), sources, must_be_whole=False)
        finally:
            for file in edits:
                self._write(file, file.read_bytes())

    def original_of(self, file: str) -> str:
        if real_path(file).is_relative_to(self._copy):
            return os.path.relpath(self._checkout.root / real_path(file).relative_to(self._copy))
        return file

    def _write(self, file: Path, data: bytes) -> None:
        copy = self._copy / file.relative_to(self._checkout.root)
        copy.parent.mkdir(parents=True, exist_ok=True)
        # A link could lead back to the original.
        copy.unlink(missing_ok=True)
        copy.write_bytes(data)

    @cached_property
    def _sources(self) -> Sources:
        """Makes the copy, which most runs never need."""
        for file in self._checkout.files:
            copy = self._copy / file.relative_to(self._checkout.root)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy, follow_symlinks=False)
        return self._checkout.sources.with_checkout_at(self._copy)
