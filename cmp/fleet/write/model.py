"""What is to be written, and what could not be."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cmp.file_changes import FileChanges
from cmp.fleet.model import Member, Origin


@dataclass(frozen=True, slots=True)
class Target:
    """A resource in a parent's output."""

    origin: Origin
    # The parent's id. None for a root.
    parent: str | None
    kind: str
    namespace: str
    name: str
    # Its wave as rendered, before the order file and the plugin.
    pin: int | None = None

    @classmethod
    def of(cls, member: Member) -> "Target":
        return cls(member.origin, member.parent, member.kind.value, member.namespace, member.name, member.pin)


class WaveChange(NamedTuple):
    target: Target
    # None removes our wave.
    wave: int | None


class StepsChange(NamedTuple):
    application_set: Member
    # The set's Applications in each step. Fewer than two steps remove ours.
    steps: Sequence[Sequence[Member]]


class AddedSteps(NamedTuple):
    """For a set with steps of the user's."""

    application_set: Member
    # For the number of one of those steps, ours that go ahead of it. Any others of ours are removed.
    ahead_of: Mapping[int, Sequence[Sequence[Member]]]


class Step(NamedTuple):
    # The ids of the Applications that it syncs.
    children: tuple[str, ...]
    is_ours: bool
    # It is ours, and stands among the user's.
    is_added: bool = False
    # The Applications that it would sync, had no added step taken them.
    taken: tuple[str, ...] = ()


class Unwritable(NamedTuple):
    target: Target
    reason: str
    remedy: str


@dataclass(frozen=True, slots=True)
class Changes(FileChanges):
    unwritable: list[Unwritable]


class UnwritableError(Exception):
    def __init__(self, reason: str, remedy: str) -> None:
        super().__init__(reason)
        self.reason = reason
        self.remedy = remedy
