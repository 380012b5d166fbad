"""The choices that shape an order."""

from enum import StrEnum
from typing import NamedTuple


class Policy(StrEnum):
    MINIMAL = "minimal"
    LAYERED = "layered"
    TIERED = "tiered"


class OnConflict(StrEnum):
    FIX = "fix"
    FAIL = "fail"
    KEEP = "keep"


class Hooks(StrEnum):
    KEEP = "keep"
    INLINE = "inline"


class Options(NamedTuple):
    policy: Policy = Policy.LAYERED
    on_conflict: OnConflict = OnConflict.FIX
    hooks: Hooks = Hooks.KEEP
    wave_offset: int = 0
