"""Median costs of whole processes."""

import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

from measure import MOST_SECONDS

Command = Sequence[str | Path]
_MEASURE = Path(__file__).with_name("measure.py")


class Cost(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        if self.seconds > MOST_SECONDS:
            return f"stopped at {MOST_SECONDS} s"
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


def costs(commands: Sequence[Command], runs: int) -> list[Cost]:
    """The commands take turns, so that a change in the machine's speed falls on all alike."""
    rounds = [[_cost(command) for command in commands] for _ in range(runs)]
    return [Cost(*map(median, zip(*samples, strict=True))) for samples in zip(*rounds, strict=True)]


def _cost(command: Command) -> Cost:
    done = subprocess.run([sys.executable, "-S", _MEASURE, *command], capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    return Cost(*map(float, done.stdout.split()))
