"""What whole processes cost, each reading one pipe and writing another."""

import compileall
import math
import os
import signal
import subprocess
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import yaml

import cmp

CMP = Path(sys.executable).with_name("argocd-autowave")
MOST_SECONDS = 60
_MEASURE = Path(__file__).with_name("measure.py")
# The product's own deadline counts wall time, which a busy machine would use up.
ENVIRON = {**os.environ, "AUTOWAVE_TIMEOUT_SECONDS": "3600"}


class RefusedError(Exception):
    """The command failed, so its cost means nothing."""


class Run(NamedTuple):
    command: Sequence[str | Path]
    input: bytes = b""
    most_seconds: int = MOST_SECONDS
    # Status 1 from the product is a verdict on the order, reached after all of the work.
    statuses: Sequence[int] = (0,)


class Cost(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        if math.isinf(self.seconds):
            return "stopped"
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


def least_costs(runs: Sequence[Run], rounds: int) -> list[Cost]:
    """The commands take turns. Other work on the machine only adds time, so the least is the truest."""
    samples = [[cost(run) for run in runs] for _ in range(rounds)]
    return [min(of_one_run) for of_one_run in zip(*samples, strict=True)]


def cost(run: Run) -> Cost:
    command = [sys.executable, "-S", _MEASURE, str(run.most_seconds), *run.command]
    done = subprocess.run(command, input=run.input, capture_output=True, env=ENVIRON, check=True)
    messages, _, figures = done.stderr.decode().rstrip().rpartition("\n")
    status, seconds, megabytes = map(float, figures.split())
    if status in (-signal.SIGKILL, -signal.SIGXCPU):
        return Cost(math.inf, megabytes)
    if status not in run.statuses:
        raise RefusedError(f"{run.command[0]} exited {status:.0f}: {messages[-1000:]}")
    return Cost(seconds, megabytes)


def compile_product() -> None:
    """As pip does for a wheel. An editable install may have no bytecode."""
    compileall.compile_dir(Path(cmp.__file__).parent, quiet=1)


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


def as_yaml(resources: Iterable[dict[str, Any]]) -> bytes:
    return yaml.dump_all(resources, Dumper=_Dumper, sort_keys=False).encode()
