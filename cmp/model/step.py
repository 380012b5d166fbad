"""A place in a sync: a phase, and a wave within it."""

from enum import IntEnum
from typing import NamedTuple


class Phase(IntEnum):
    PreSync = -1
    Sync = 0
    PostSync = 1
    SyncFail = 2


class Step(NamedTuple):
    phase: Phase
    wave: int
