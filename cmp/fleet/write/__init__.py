"""Writes an order that has been decided: as waves in files, into order files, and as RollingSync steps."""

from cmp.fleet.write.model import AddedSteps, Changes, Step, StepsChange, Target, Unwritable, WaveChange
from cmp.fleet.write.writer import Writer

__all__ = ["AddedSteps", "Changes", "Step", "StepsChange", "Target", "Unwritable", "WaveChange", "Writer"]
