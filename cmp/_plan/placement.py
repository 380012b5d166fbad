"""Adds one phase's constraints to a system, strongest first. What does not fit gives way."""

from typing import NamedTuple

from cmp._infer.model import Edge, Node
from cmp._plan.demands import need_gap, want_gap
from cmp._plan.model import Policy, Yielded
from cmp._plan.problem import Problem
from cmp._plan.room import Room
from cmp._plan.safety import fragility
from cmp._rules.model import Relation, Role, Rule, Strength
from cmp._schedule import System

POSSIBLE_MAKER = Rule("safety/possible-maker", "It may provide something that a moved object needs.")


class Bound(NamedTuple):
    """Labels a limit on one object's wave."""

    # Words to follow the object's name.
    why: str
    # For a lower bound: whether a later home wave leaves it where it is.
    is_fixed: bool = True


PINNED = Bound("is pinned")
AT_HOME = Bound("cannot move later without passing a pin or making gates of other objects")
_SIDE = Bound("keeps its side of a pinned object")
_RANGE = Bound("would leave the range of computed waves")


class Placement:
    """The home wave holds all that nothing moves. It is 0 unless that leaves too little room."""

    def __init__(self, problem: Problem, room: Room, home: int) -> None:
        self.problem, self.home = problem, home
        self.system: System[Edge | Bound] = System(len(problem.nodes))
        self.yielded: list[Yielded] = []
        self.added_edges: list[Edge] = []
        # The home wave that the needs ask for, and the one that would let more wants hold.
        self.needed_home = self.wanted_home = home
        self._room = room
        self._unpinned = [(at, node) for at, node in enumerate(problem.nodes) if node not in problem.pins]
        self._refused: set[Edge] = set()

        self._add_needs_and_pins()
        if room.has_later_pins:
            self._follow_later_pins()
        self._add_ceilings()
        self._take_along()
        self._add_anchors()
        self._add_wants()
        self._add_floors()
        for edge in problem.edges[Strength.HINT]:
            self._try(edge, 0)
        self._raise_wants()

    def _add_needs_and_pins(self) -> None:
        problem = self.problem
        for edge in problem.edges[Strength.NEED]:
            self.system.require(*problem.ends(edge), need_gap(edge), edge)
        # Upper bounds travel backwards and lower ones forwards; this order passes each object once.
        by_wave = sorted(problem.pins.items(), key=lambda pin: pin[1])
        for node, wave in by_wave:
            self.system.at_most(problem.position[node], wave, PINNED)
        for node, wave in reversed(by_wave):
            self.system.at_least(problem.position[node], wave, PINNED)
        for edge in problem.edges[Strength.FIRM]:
            if not self._try(edge, need_gap(edge)) and need_gap(edge):
                self.system.require(*problem.ends(edge), 0, edge)

    def _follow_later_pins(self) -> None:
        edges = [*self.problem.edges[Strength.WANT], *self.problem.edges[Strength.HINT]]
        for edge in sorted(edges, key=lambda edge: self.problem.position[edge.consumer]):
            first, then = self.problem.ends(edge)
            wave = self.system.lowest(first)
            crosses = wave > self._room.before_next_pin(max(0, self.system.lowest(then)))
            if wave > 0 and (edge.strength is Strength.WANT or (edge.prerequisite.is_active and not crosses)):
                self._require_essential(edge)

    def _require_essential(self, edge: Edge) -> None:
        """Takes the gap that even `minimal` wants, ahead of the limits that later wants must respect."""
        gap = 0 if fragility(edge.prerequisite, self.problem.graph) else self._gap(edge, Policy.MINIMAL)
        if not self.system.require(*self.problem.ends(edge), gap, edge):
            self.system.require(*self.problem.ends(edge), 0, edge)

    def _add_ceilings(self) -> None:
        for at, node in reversed(self._unpinned):
            low = max(self.system.lowest(at), self.problem.freed.get(node, 0))
            if self.problem.mounts(node):
                continue
            if low <= self.home:
                self.system.at_most(at, self.home, AT_HOME)
            elif self._room.has_later_pins:
                self.system.at_most(at, max(low, self._room.before_next_pin(low)), _SIDE)
            else:
                # A new last wave: the bystanders have to come too, or they would be awaited.
                self.needed_home = max(self.needed_home, low)

    def _take_along(self) -> None:
        """What a need moves earlier takes along all that it may be waiting for."""
        problem, system = self.problem, self.system
        wants: dict[Node, list[Edge]] = {}
        for edge in problem.edges[Strength.WANT]:
            wants.setdefault(edge.consumer, []).append(edge)
        pending = [at for at, _ in self._unpinned if system.highest(at) < self.home]
        # These stay where they were, so their possible makers must not move past them.
        pending += [problem.position[node] for node, wave in problem.pins.items() if 0 <= wave < self.home]
        seen = set(pending)
        while pending:
            node = problem.nodes[pending.pop()]
            wanted = [e for e in wants.get(node, ()) if not fragility(e.prerequisite, problem.graph)]
            for edge in (*wanted, *self._maker_edges(node)):
                system.require(*problem.ends(edge), 0, edge)
            for at in system.prerequisites(problem.position[node]):
                if at not in seen and problem.nodes[at] not in problem.pins:
                    seen.add(at)
                    pending.append(at)

    def _maker_edges(self, node: Node) -> list[Edge]:
        problem = self.problem
        paths = {maker: gap.path for gap in problem.gaps.get(node, ()) for maker in gap.possible_makers}
        edges = [
            Edge(maker, node, Relation.SUPPORTS, Strength.FIRM, POSSIBLE_MAKER, node, path)
            for maker, path in paths.items()
            if maker is not node
            and maker in problem.position
            and maker not in problem.pins
            and maker.traits.gate
        ]
        self.added_edges += edges
        return edges

    def _add_anchors(self) -> None:
        for at, node in self._unpinned:
            if why := self.problem.anchors.get(node):
                self.system.at_least(at, self.home, Bound(why, is_fixed=False))

    def _add_wants(self) -> None:
        for edge in self.problem.edges[Strength.WANT]:
            if edge.consumer in self.problem.pins:
                self._require_essential(edge)
            self._try(edge, 0)

    def _add_floors(self) -> None:
        system, room = self.system, self._room
        bottom = min([room.bottom, *(system.highest(at) for at, _ in self._unpinned)])
        self.wanted_home = max(
            self.wanted_home, self.home + room.bottom - bottom if not self.problem.pins else 0
        )
        for at, node in self._unpinned:
            keeps_side = room.floor is not None and node.is_active and node.traits.role is not Role.CLAIM
            if keeps_side and room.floor is not None and not system.at_least(at, room.floor, _SIDE):
                self._ask_for_room(at, room.floor)
            system.at_least(at, bottom, _RANGE)

    def _raise_wants(self) -> None:
        problem = self.problem
        strong = [
            edge for strength in Strength if strength < Strength.HINT for edge in problem.edges[strength]
        ]
        # Where room is short, the gaps that keep a sync from failing come first.
        for policy, edges in (
            (Policy.MINIMAL, problem.edges[Strength.WANT]),
            (problem.policy, [*strong, *problem.edges[Strength.HINT]]),
        ):
            for edge in edges:
                if self._gap(edge, policy) and not (self._refused and edge in self._refused):
                    self._try(edge, 1)

    def _gap(self, edge: Edge, policy: Policy) -> int:
        # Ahead of the server's wave, an intercepted object lets a sick server block its own repair.
        near_server = edge.relation is Relation.EXISTS and edge.prerequisite in self.problem.graph.intercepted
        return 0 if near_server or edge.prerequisite.traits.role is Role.CLAIM else want_gap(edge, policy)

    def _try(self, edge: Edge, gap: int) -> bool:
        first, then = self.problem.ends(edge)
        if self.system.require(first, then, gap, edge):
            return True
        self._refused.add(edge)
        wave = self.system.lowest(first) + gap
        if wave <= self.system.highest(then):
            self.yielded.append(Yielded(edge, gap, "it would close a cycle"))
            return False
        _, end, bound = self.system.why_lowest(first)
        assert isinstance(bound, Bound)
        if bound.is_fixed and edge.strength < Strength.HINT:
            self._ask_for_room(then, wave)
        self.yielded.append(Yielded(edge, gap, f"{self.problem.nodes[end].ref} {bound.why}"))
        return False

    def _ask_for_room(self, at: int, wave: int) -> None:
        if self.system.why_highest(at).label is AT_HOME:
            self.wanted_home = max(self.wanted_home, self.home + wave - self.system.highest(at))
