"""Turns the files and folders on a command line into the files to switch."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from cmp.adopt.charts import chart_of
from cmp.adopt.checkout import Checkout
from cmp.adopt.files import Selected
from cmp.errors import InputError
from cmp.fields import Json
from cmp.render import read_bytes
from cmp.render.bounded import searchable
from cmp.render.repository import git_root, real_path
from cmp.sources import Outcome, Sources

_APPLICATION = re.compile(rb"""kind["']?\s*:\s*["']?Application(Set)?\b""")
_SUFFIXES = (".yaml", ".yml", ".json", ".tpl")


@dataclass(frozen=True, slots=True, eq=False)
class ChartOptions:
    """How to render a chart that no Application names."""

    blocks: Json
    release_name: str = ""
    namespace: str = ""


@dataclass(frozen=True, slots=True)
class FolderUse:
    # From the top of the checkout.
    folder: str
    options: ChartOptions

    def __call__(self, sources: Sources) -> list[Outcome]:
        options = self.options
        folder = sources.root / self.folder
        return [sources.render_folder(folder, options.blocks, options.release_name, options.namespace)]

    def __str__(self) -> str:
        return self.folder


def root_of(paths: Sequence[Path]) -> Path:
    """The git checkout around them, or else the least folder that holds them and their charts."""
    folders = []
    for path in paths:
        if not os.path.exists(path):  # noqa: PTH110 - Path's would raise on an overlong name
            raise InputError(f"{path} does not exist; name a file of Applications, or a folder that has some")
        real = real_path(path)
        folders.append(chart_of(real / "any") or (real if real.is_dir() else real.parent))
    common = Path(os.path.commonpath(folders))
    roots = {git_root(folder) for folder in folders}
    if len(roots) > 1:
        raise InputError("the paths are in different repositories; name those of one at a time")
    return roots.pop() or common


def select(paths: Sequence[Path], checkout: Checkout, options: ChartOptions) -> list[Selected]:
    named = dict.fromkeys(real_path(path) for path in paths if not path.is_dir())
    found = (file for path in paths if path.is_dir() for file in _files_in(real_path(path), checkout))
    selection = []
    for file in named | dict.fromkeys(found):
        chart = chart_of(file)
        uses = [FolderUse(checkout.shown(chart), options)] if chart else []
        selection.append(Selected(file, file in named, uses))
    return selection


def _files_in(folder: Path, checkout: Checkout) -> Iterator[Path]:
    """A link's target is found in its own place, if that is in the checkout."""
    for file in checkout.files:
        if file.is_relative_to(folder) and file.suffix in _SUFFIXES:
            real = real_path(file)
            if real.is_relative_to(checkout.root) and real.is_file() and _may_hold_sources(real, checkout):
                yield real


def _may_hold_sources(file: Path, checkout: Checkout) -> bool:
    try:
        letters = searchable(read_bytes(file, checkout.sources.limits).data)
    except InputError:
        # It is reported among the files that cannot be adopted.
        return True
    return b"argoproj.io/" in letters and b"source" in letters and bool(_APPLICATION.search(letters))
