"""Gives waves to the children of one parent.

Argo CD awaits every wave but the last, so the last wave is a variable of its own: nothing lies beyond it, and
what is unsafe to wait for lies in it. A constraint that would make a gate of such a child then does not fit,
and neither does one that would make a gate of anything that waits for that child.

With `operator < shop`, and `edge <= operator` for the operator's Ingress, this gives -1 to edge and operator,
and leaves shop and every bystander in wave 0.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from enum import Enum
from itertools import filterfalse
from typing import NamedTuple
from zlib import crc32

from cmp.fleet.order.constraints import Constraint, Rank
from cmp.fleet.order.cycles import Cycle, cycles_of
from cmp.fleet.order.tree import Layout, Node, Risk
from cmp.solver import System, dependency_order


class Obstacle(Enum):
    PINS = "the waves that are pinned contradict it"
    OTHER_NEEDS = "it contradicts what other Applications need"
    DEADLOCK = "Applications under different parents would wait for each other"


# Why a constraint was dropped.
Reason = Cycle | Risk | Obstacle


class Placement(NamedTuple):
    waves: dict[Node, int]
    dropped: dict[Constraint, Reason]
    kept: list[Constraint]


@dataclass(frozen=True, slots=True)
class Siblings:
    """The children of one parent in its Sync phase, and what is asked of them."""

    nodes: list[Node]
    constraints: list[Constraint]
    # Where they stand, and where they would without our waves.
    current: Layout
    by_pins: Layout
    pinned: Collection[Node]
    fixed: Collection[Node]
    # Among the user's RollingSync steps, an Application can only be taken ahead.
    may_go_later: bool = True


def place(siblings: Siblings) -> Placement:
    solver = _with_the_required(siblings, may_lower_pins=False)
    solver.add(Rank.POSSIBLE_HANG, Rank.POSSIBLE_HANG)
    solver.keep_the_doubtful_in_place()
    solver.keep_sides_of_pins()
    solver.fix_the_last_wave()
    solver.add(Rank.LIKELY_RACE, Rank.CHECK)
    return Placement(solver.waves(), solver.reasons(), solver.kept)


def pins_in_conflict(siblings: Siblings) -> dict[Node, Constraint]:
    """The pins that must give way, each with a constraint that pulls it earlier."""
    return _with_the_required(siblings, may_lower_pins=True).lowered_pins()


def _with_the_required(siblings: Siblings, may_lower_pins: bool) -> "_Solver":
    """Mostly they all fit. Then a long chain need not be laid flat first, and stretched link by link."""
    solver = _Solver(siblings, may_lower_pins)
    if not solver.fits_all_up_to(Rank.RACE):
        stuck = _Solver(siblings, may_lower_pins).stuck()
        solver = _Solver(siblings, may_lower_pins)
        solver.keep_from_going_earlier(stuck)
    solver.add(Rank.HANG, Rank.RACE)
    return solver


class _Solver:
    def __init__(self, siblings: Siblings, may_lower_pins: bool) -> None:
        self._siblings, self._may_lower_pins = siblings, may_lower_pins
        self._nodes = _in_dependency_order(siblings)
        self._index = {node: index for index, node in enumerate(self._nodes)}
        self._base = {node: siblings.by_pins[node].wave for node in self._nodes}
        self._last, self._base_last = len(self._nodes), max(self._base.values())
        self._system: System[Constraint | None] = System(len(self._nodes) + 1)
        self.kept: list[Constraint] = []
        self._refused: list[Constraint] = []
        self._cycles = cycles_of([one for one in siblings.constraints if self._can_close_a_cycle(one)])
        self._bound_pins()
        self._bound_unsafe()

    def add(self, best: Rank, worst: Rank) -> None:
        fits: dict[tuple[Node, Node, int], bool] = {}
        for constraint in sorted(self._between(best, worst), key=self._priority):
            key = constraint.first, constraint.then, constraint.distance
            if key not in fits:
                fits[key] = not self._is_knotted(constraint) and self._require(constraint)
            (self.kept if fits[key] else self._refused).append(constraint)

    def fits_all_up_to(self, worst: Rank) -> bool:
        chosen = filterfalse(self._is_knotted, self._between(Rank.HANG, worst))
        return all(map(self._require, sorted(chosen, key=lambda one: -one.distance)))

    def stuck(self) -> list[Node]:
        """Those that wait for something which cannot be brought forward."""
        self.add(Rank.HANG, Rank.LIKELY_HANG)
        return [constraint.then for constraint in self._refused]

    def keep_from_going_earlier(self, nodes: list[Node]) -> None:
        for node in nodes:
            self._system.at_least(self._index[node], self._base[node], None)

    def keep_the_doubtful_in_place(self) -> None:
        """No preference moves what may not turn Healthy, unless a need has moved it ahead already."""
        values = self._solve({})
        for node in self._nodes:
            index = self._index[node]
            if node.risk and values[index] == values[self._last]:
                self._system.require(self._last, index, 0, None)
            elif node.risk and values[index] >= self._base[node]:
                self._system.at_least(index, values[index], None)

    def keep_sides_of_pins(self) -> None:
        """Pins hold knowledge that the manifests do not show, so nothing passes one without need."""
        pinned = self._siblings.pinned
        pins = sorted({self._base[node] for node in self._nodes if node in pinned and not node.is_passive})
        # A wave of ours may have passed a pin for a good reason, or have been a pin itself.
        spans = {
            self._index[node]: sorted((self._base[node], self._siblings.current[node].wave))
            for node in self._nodes
            if node not in pinned and not node.is_passive
        }
        for index, (_, highest) in reversed(spans.items()):
            for pin in pins[bisect_right(pins, highest) :][:1]:
                _ = self._system.at_most(index, pin - 1, None) or self._system.at_most(index, pin, None)
        for index, (lowest, _) in spans.items():
            for pin in pins[: bisect_left(pins, lowest)][-1:]:
                _ = self._system.at_least(index, pin + 1, None) or self._system.at_least(index, pin, None)

    def fix_the_last_wave(self) -> None:
        """A preference is not worth a wave on every bystander."""
        self._system.at_most(self._last, self._system.lowest(self._last), None)

    def waves(self) -> dict[Node, int]:
        """A gate keeps the wave that it has where it can, since a changed wave is a changed file."""
        fresh = self._solve({})
        last = fresh[self._last]
        gates = {one.first for one in self.kept if fresh[self._index[one.first]] < last}
        values = self._solve({node: min(self._siblings.current[node].wave, last - 1) for node in gates})
        return dict(zip(self._nodes, values, strict=False))

    def lowered_pins(self) -> dict[Node, Constraint]:
        found = {}
        for node, index in self._index.items():
            cause = self._system.cause_of_highest(index)
            if node in self._siblings.pinned and cause and self._system.highest(index) < self._base[node]:
                found[node] = cause
        return found

    def reasons(self) -> dict[Constraint, Reason]:
        unsafe = self._risks_ahead(node for node in self._nodes if node.is_unsafe)
        doubtful = self._risks_ahead(node for node in self._nodes if node.risk)
        found: dict[Constraint, Reason] = {}
        for one in self._refused:
            is_preferred = one.rank > Rank.POSSIBLE_HANG
            source = (doubtful if is_preferred else unsafe).get(one.first)
            if one in self._cycles:
                found[one] = self._cycles[one]
            elif source and source.risk and self._base[source] + one.distance > self._base[one.then]:
                found[one] = source.risk
            elif self._siblings.pinned or self._siblings.fixed:
                found[one] = Obstacle.PINS
            else:
                found[one] = Obstacle.OTHER_NEEDS
        return found

    def _between(self, best: Rank, worst: Rank) -> list[Constraint]:
        """In its own order, a chain would be walked once for each link. A checksum scatters the links."""
        chosen = (
            one for one in self._siblings.constraints if best <= one.rank <= worst and self._counts(one)
        )
        return sorted(chosen, key=lambda one: (crc32(one.then.name.encode(errors="replace")), one.first.name))

    def _priority(self, constraint: Constraint) -> tuple[bool, Rank]:
        """No hang is mended at the price of a new one."""
        prevents_a_hang = constraint.rank <= Rank.LIKELY_HANG and constraint.holds(self._siblings.by_pins)
        return not prevents_a_hang, constraint.rank

    def _require(self, one: Constraint) -> bool:
        return self._system.require(self._index[one.first], self._index[one.then], one.distance, one)

    def _is_knotted(self, constraint: Constraint) -> bool:
        return constraint.distance > 0 and constraint in self._cycles

    def _can_close_a_cycle(self, constraint: Constraint) -> bool:
        if constraint.rank > Rank.LIKELY_REFUSAL:
            return False
        is_pinned = constraint.first in self._siblings.pinned and constraint.then in self._siblings.pinned
        is_overruled = is_pinned and not constraint.holds(self._siblings.by_pins)
        return constraint.rank.is_certain or not is_overruled

    def _counts(self, constraint: Constraint) -> bool:
        """Weak evidence keeps what holds today. It moves no pin, and a mere possibility mends nothing."""
        is_weak = constraint.rank is Rank.POSSIBLE_HANG or (
            self._may_lower_pins and not constraint.rank.is_certain
        )
        return not is_weak or constraint.holds(self._siblings.by_pins)

    def _bound_pins(self) -> None:
        system = self._system
        system.at_least(self._last, self._base_last, None)
        for node, index in self._index.items():
            system.require(index, self._last, 0, None)
            is_held = node in self._siblings.fixed or (node.is_unsafe and self._base[node] < self._base_last)
            if is_held or node in self._siblings.pinned or not self._siblings.may_go_later:
                system.at_most(index, self._base[node], None)
            if is_held or (node in self._siblings.pinned and not self._may_lower_pins):
                system.at_least(index, self._base[node], None)

    def _bound_unsafe(self) -> None:
        """Nothing comes to wait for an unsafe child that does not wait for it already."""
        unsafe = [node for node in self._nodes if node.is_unsafe]
        early = sorted({self._base[node] for node in unsafe} - {self._base_last})
        for node in unsafe:
            if self._base[node] == self._base_last:
                self._system.require(self._last, self._index[node], 0, None)
        for node, index in self._index.items() if early else ():
            position = bisect_left(early, min(self._base[node], self._siblings.current[node].wave))
            if position < len(early):
                self._system.at_most(index, early[position], None)

    def _solve(self, chosen: Mapping[Node, int]) -> list[int]:
        last = self._system.lowest(self._last)
        preferred = [chosen.get(node, self._default(node, last)) for node in self._nodes]
        return self._system.solve([*preferred, last])[0]

    def _default(self, node: Node, last: int) -> int:
        """A bystander in the last wave stays in it when that moves."""
        return last if self._base[node] == self._base_last and not node.is_passive else self._base[node]

    def _risks_ahead(self, sources: Iterable[Node]) -> dict[Node, Node]:
        """For each node, the latest of the sources that it comes no earlier than."""
        followers = defaultdict(list)
        for constraint in self.kept:
            followers[constraint.first].append(constraint.then)
        found: dict[Node, Node] = {}
        ordered = sorted(sources, key=lambda node: -self._base[node])
        for source in ordered:
            pending = [source]
            while pending:
                if (node := pending.pop()) not in found:
                    found[node] = source
                    pending += followers[node]
        # Its own risk says more than that of something ahead of it.
        return found | {node: node for node in ordered if self._base[node] >= self._base[found[node]]}


def _in_dependency_order(siblings: Siblings) -> list[Node]:
    """The solver's work is linear when prerequisites have the lower numbers."""
    index = {node: position for position, node in enumerate(siblings.nodes)}
    arcs = (
        (index[one.first], index[one.then]) for one in sorted(siblings.constraints, key=lambda one: one.rank)
    )
    return [siblings.nodes[position] for position in dependency_order(len(index), arcs)]
