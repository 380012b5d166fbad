"""What was asked of `cmp adopt`, and what became of each Application."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from cmp.fields import Json
from cmp.file_changes import FileChange, FileChanges
from cmp.limits import Limits
from cmp.yamlio.manifest import Location


@dataclass(frozen=True, slots=True)
class Switch:
    """To the plugin, or back."""

    undo: bool = False
    # The ordering flags, by the name of their plugin parameter.
    settings: Mapping[str, str] = field(default_factory=dict)
    limits: Limits = field(default_factory=Limits)

    @property
    def parameters(self) -> list[Json]:
        return [{"name": name, "string": value} for name, value in self.settings.items()]


class Subject(NamedTuple):
    """An Application or ApplicationSet. A whole file has no kind and no name."""

    location: Location
    kind: str = ""
    name: str = ""

    def __str__(self) -> str:
        return f"{self.location}: {self.kind}/{self.name}" if self.kind else self.location.file


class State(StrEnum):
    SWITCHED = "switched"
    # It is as it should be already.
    DONE = "done"
    # The plugin would not help it.
    NOT_HELPED = "not helped"
    REFUSED = "refused"


@dataclass(frozen=True, slots=True)
class Result:
    subject: Subject
    state: State
    reason: str = ""
    warnings: tuple[str, ...] = ()
    # The files of its umbrella chart.
    new_files: tuple[FileChange, ...] = ()
    # It could use the plugin, but a person has to edit its template.
    needs_hand_edit: bool = False


@dataclass(frozen=True, slots=True)
class Adoption:
    changes: FileChanges
    results: list[Result]
