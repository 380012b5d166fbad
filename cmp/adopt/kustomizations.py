"""Which kustomizations of a checkout build on which files and folders."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import networkx as nx

from cmp.errors import InputError
from cmp.fields import Json, texts
from cmp.limits import Limits
from cmp.render.bounded import read_file
from cmp.render.job import parse_mapping
from cmp.render.options import KUSTOMIZATION_NAMES
from cmp.render.repository import real_path


class Kustomizations:
    """Each is known by its folder."""

    def __init__(self, files: Iterable[Path], limits: Limits) -> None:
        self._bodies: dict[Path, Json] = {}
        self._includes: nx.DiGraph[Path] = nx.DiGraph()
        for file in files:
            if file.name in KUSTOMIZATION_NAMES:
                # Nothing builds on a broken one.
                with suppress(InputError, OSError):
                    self._add(file.parent, parse_mapping(read_file(file, limits), str(file), limits))

    def _add(self, folder: Path, body: Json) -> None:
        self._bodies[folder] = body
        self._includes.add_node(folder)
        for key in ("resources", "bases", "components"):
            for entry in texts(body, key):
                if "\0" not in entry:
                    self._includes.add_edge(folder, real_path(folder / entry))

    def overlays_of(self, file: Path) -> list[Path]:
        """The outermost ones that build on the file."""
        if file not in self._includes:
            return []
        return sorted(
            folder
            for folder in nx.ancestors(self._includes, file)
            if not self._includes.in_degree(folder) and self._bodies[folder].get("kind") != "Component"
        )

    def inflates_charts(self, folder: Path) -> bool:
        if folder not in self._includes:
            return False
        below = (folder, *nx.descendants(self._includes, folder))
        return any(self._bodies.get(each, {}).get("helmCharts") for each in below)
