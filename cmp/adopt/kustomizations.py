"""Which kustomizations of a checkout build on which files and folders."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import networkx as nx

from cmp.errors import InputError
from cmp.fields import Json, sequence, text, texts
from cmp.limits import Limits
from cmp.render.bounded import read_file
from cmp.render.job import parse_mapping
from cmp.render.options import KUSTOMIZATION_NAMES
from cmp.render.repository import real_path

# The fields that can reach into an Application's source.
_PATCHING = ("patches", "patchesStrategicMerge", "patchesJson6902", "replacements", "transformers", "vars")


class Kustomizations:
    """Those in the given folders, and all that they build on. Each is known by its folder."""

    def __init__(self, folders: Iterable[Path], limits: Limits) -> None:
        self._limits = limits
        self._bodies: dict[Path, Json] = {}
        self._includes: nx.DiGraph[Path] = nx.DiGraph()
        self.patch_files: set[Path] = set()
        for folder in folders:
            self._read(folder)

    def _read(self, folder: Path) -> None:
        for name in KUSTOMIZATION_NAMES:
            file = folder / name
            # Nothing builds on a broken one.
            with suppress(InputError, OSError):
                if folder not in self._bodies and file.is_file():
                    self._add(folder, parse_mapping(read_file(file, self._limits), str(file), self._limits))

    def _add(self, folder: Path, body: Json) -> None:
        self._bodies[folder] = body
        self._includes.add_node(folder)
        patches = [text(patch, "path") for patch in sequence(body, "patches")]
        self.patch_files.update(_paths(folder, [*patches, *texts(body, "patchesStrategicMerge")]))
        for key in ("resources", "bases", "components"):
            for path in _paths(folder, texts(body, key)):
                self._includes.add_edge(folder, path)
                self._read(path)

    def overlays_that_may_patch(self, file: Path) -> list[Path]:
        """Of the outermost ones that build on the file."""
        if file not in self._includes:
            return []
        return sorted(
            folder
            for folder in nx.ancestors(self._includes, file)
            if not self._includes.in_degree(folder)
            and self._bodies[folder].get("kind") != "Component"
            and self.uses_any(folder, *_PATCHING)
        )

    def uses_any(self, folder: Path, *fields: str) -> bool:
        """Whether it, or one that it builds on, has one of these fields."""
        if folder not in self._includes:
            return False
        below = (folder, *nx.descendants(self._includes, folder))
        return any(self._bodies.get(each, {}).get(name) for each in below for name in fields)


def _paths(folder: Path, entries: Iterable[str]) -> list[Path]:
    return [real_path(folder / entry) for entry in entries if "\0" not in entry]
