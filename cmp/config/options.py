"""The choices that shape an order."""

from dataclasses import dataclass
from enum import StrEnum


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


@dataclass(frozen=True, slots=True)
class Options:
    policy: Policy = Policy.LAYERED
    on_conflict: OnConflict = OnConflict.FIX
    hooks: Hooks = Hooks.KEEP
    wave_offset: int = 0
