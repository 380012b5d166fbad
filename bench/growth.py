"""Checks that ten times the resources cost at most twelve times the time and the memory."""

import argparse
import math
import pstats
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from shapes import SHAPES, Shape
from timing import CMP, ENVIRON, Cost, Run, as_yaml, compile_product, cost, least_costs

POLICIES = ("minimal", "layered", "tiered")
MOST_GROWTH = 12
_PROFILE_SECONDS = 10


class Growth(NamedTuple):
    policy: str
    small: Cost
    large: Cost

    @property
    def in_time(self) -> float:
        return math.inf if math.isinf(self.small.seconds) else self.large.seconds / self.small.seconds

    @property
    def in_memory(self) -> float:
        return self.large.megabytes / self.small.megabytes

    @property
    def is_cliff(self) -> bool:
        return max(self.in_time, self.in_memory) > MOST_GROWTH

    def __str__(self) -> str:
        if math.isinf(self.large.seconds):
            return f"{self.policy}: {self.small} -> {self.large}"
        factors = f"time x{self.in_time:.1f}, memory x{self.in_memory:.1f}"
        return f"{self.policy}: {self.small} -> {self.large}; {factors}"


def measure(
    shape: Shape, policies: Sequence[str], rounds: int, command: str = "generate"
) -> Iterator[Growth]:
    small_app, large_app = (as_yaml(shape.build(size)) for size in (shape.size // 10, shape.size))
    for policy in policies:
        arguments = [CMP, *_arguments(shape, policy, command)]
        small = Run(arguments, small_app, most_seconds=3, statuses=(0, 1))
        first = cost(small)
        if math.isinf(first.seconds):
            yield Growth(policy, first, first)
            continue
        # A cliff is plain long before it is climbed.
        large = small._replace(input=large_app, most_seconds=math.ceil(first.seconds * MOST_GROWTH * 1.5))
        growth = Growth(policy, first, cost(large))
        if rounds > 1 and not math.isinf(growth.large.seconds):
            small_again, large_again = least_costs([small, large], rounds - 1)
            growth = Growth(policy, min(first, small_again), min(growth.large, large_again))
        yield growth


def hot_functions(shape: Shape, policy: str) -> Iterator[str]:
    """The product's functions in which the first seconds go, the outermost first."""
    with tempfile.NamedTemporaryFile() as profile:
        profiler = [sys.executable, "-m", "cProfile", "-o", profile.name, "-m", "cmp"]
        subprocess.run(
            [*profiler, *_arguments(shape, policy, "generate")],
            input=as_yaml(shape.build(shape.size // 3)),
            capture_output=True,
            env={**ENVIRON, "AUTOWAVE_TIMEOUT_SECONDS": str(_PROFILE_SECONDS)},
        )
        stats = pstats.Stats(profile.name).sort_stats("cumulative").get_stats_profile()
    for name, function in stats.func_profiles.items():
        share, folder = function.cumtime / stats.total_tt, Path(function.file_name).parent
        if 0.15 < share < 0.97 and "cmp" in folder.parts and folder.name not in ("cmp", "cli"):
            place = f"{folder.name}/{Path(function.file_name).name}:{function.line_number}"
            yield f"{share:.0%} in {place} {name}, {function.ncalls} calls"


def _arguments(shape: Shape, policy: str, command: str) -> list[str]:
    return [*shlex.split(command), "-", "--namespace=demo", f"--policy={policy}", *shape.flags]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shapes", nargs="*", metavar="SHAPE", help=f"default: all of {', '.join(SHAPES)}")
    parser.add_argument("--policy", choices=POLICIES, help="default: each")
    parser.add_argument("--command", default="generate", help="such as check, or 'graph --format=html'")
    parser.add_argument("--rounds", type=int, default=1, help="runs of which the cheapest counts")
    parser.add_argument("--profile", action="store_true", help="show where generate spends a cliff's time")
    parser.add_argument("--print", type=int, metavar="SIZE", help="print the apps instead, at this size")
    given = parser.parse_args()
    if unknown := set(given.shapes).difference(SHAPES):
        parser.error(f"no such shape: {', '.join(unknown)}")
    compile_product()
    has_cliff = False
    for name in given.shapes or SHAPES:
        shape = SHAPES[name]
        if given.print:
            print(f"---\n{as_yaml(shape.build(given.print)).decode()}", end="")
            continue
        for growth in measure(
            shape, [given.policy] if given.policy else POLICIES, given.rounds, given.command
        ):
            has_cliff |= growth.is_cliff
            print("CLIFF" if growth.is_cliff else "ok   ", name, growth, flush=True)
            for line in hot_functions(shape, growth.policy) if growth.is_cliff and given.profile else ():
                print("       ", line)
    sys.exit(has_cliff)


if __name__ == "__main__":
    main()
