"""What a code host is told: findings on the files that it has, and notices about whole apps."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from cmp.model.records import Record
from cmp.render.options import KUSTOMIZATION_NAMES
from cmp.yamlio.manifest import Location


@dataclass(frozen=True, slots=True)
class Annotation:
    finding: Record
    app: str
    # Where to show what is in no file, such as a renderer's output. The best comes first.
    stand_ins: Sequence[Location] = ()
    # The checkout, where it is known. A file outside it, such as a pulled chart, is not on the host.
    checkout: Path | None = None

    def anchor(self, file: str, line: int) -> Location | None:
        return first_on_host([Location(file, line), *self.stand_ins], self.checkout)


@dataclass(frozen=True, slots=True)
class Notice:
    """Why an app was not checked, or not all of it."""

    # `error`, `warning` or `note`, as SARIF has them.
    level: str
    subject: str
    text: str
    place: Location | None = None


def main_files(source: str) -> list[Location]:
    """The files that may stand for a whole source."""
    files = [Path(source), *(Path(source, name) for name in (*KUSTOMIZATION_NAMES, "Chart.yaml"))]
    return [Location(str(file), 1) for file in files]


def first_on_host(places: Sequence[Location], checkout: Path | None) -> Location | None:
    for file, line in places:
        if not os.path.isfile(file):  # noqa: PTH113 - Path's would raise on an overlong name
            continue
        relative = Path(os.path.relpath(file, checkout))
        if ".." not in relative.parts:
            return Location(str(relative), line)
        if checkout is None:
            return Location(file, line)
    return None
