"""Finds the needs that the pins make impossible, and frees the pin or drops the need."""

from bisect import bisect_left
from dataclasses import replace

from cmp._argo import Step
from cmp._findings import Severity
from cmp._infer.model import Binding, Edge, Node
from cmp._plan.demands import need_gap
from cmp._plan.messages import order_finding
from cmp._plan.model import OnConflict
from cmp._plan.problem import Problem
from cmp._rules.model import Relation, Role, Rule, Strength
from cmp._schedule import System

FIRST_POD = Rule("claim/first-pod", "A claim may stay pending until a pod uses it.")


def settle_conflicts(problem: Problem, mode: OnConflict) -> None:
    """Afterwards the needs and the pins that are left can all hold."""
    settler, needs = _Settler(problem, mode), problem.edges[Strength.NEED]
    while True:
        needs += _first_pods(problem)
        pinned = len(problem.pins)
        if pinned:
            settler.settle_prerequisites()
            settler.settle_followers()
        if len(problem.pins) == pinned:
            return
        # A freed follower may upset a pinned object that needs it, and a freed claim meet another pod first.
        needs[:] = [edge for edge in needs if edge.rule is not FIRST_POD]


def _first_pod(mount: Edge) -> Edge:
    """The need that runs against a pod's reference to its claim."""
    claim, pod = mount.prerequisite, mount.consumer
    return Edge(pod, claim, Relation.FOLLOWED, Strength.NEED, FIRST_POD, mount.holder, mount.path)


def _first_pods(problem: Problem) -> list[Edge]:
    """For the claims that something other than their pods may hold early."""
    claims = problem.graph.claims
    mounted = {(edge.prerequisite, edge.consumer) for claim in claims.values() for edge in claim.mounts}
    needs = problem.edges[Strength.NEED] if claims else []
    asked_for = {
        e.prerequisite
        for e in needs
        if e.prerequisite in claims and (e.prerequisite, e.consumer) not in mounted
    }
    edges = []
    for node, claim in claims.items():
        mounts = problem.mounts(node)
        held = node in problem.pins or node in asked_for
        if node in problem.position and held and mounts and claim.binding is not Binding.AT_ONCE:
            edges.append(_first_pod(min(mounts, key=lambda edge: problem.pins.get(edge.consumer, 0))))
    if not edges:
        return []
    system: System[Edge] = System(len(problem.nodes))
    for edge in needs:
        system.require(*problem.ends(edge), need_gap(edge), edge)
    return [edge for edge in edges if system.require(*problem.ends(edge), 0, edge)]


class _Settler:
    def __init__(self, problem: Problem, mode: OnConflict) -> None:
        self._problem, self._mode = problem, mode
        self._reported: set[tuple[Node, Node]] = set()

    def settle_prerequisites(self) -> None:
        """Walks back from the consumers' pins. A pinned prerequisite stops the walk, until it is freed."""
        problem, pins = self._problem, self._problem.pins
        system: System[Edge | None] = System(len(problem.nodes))
        held: dict[Node, list[Edge]] = {}
        for edge in problem.edges[Strength.NEED]:
            if self._is_pinned_follower(edge):
                continue
            if edge.prerequisite in pins:
                held.setdefault(edge.prerequisite, []).append(edge)
            else:
                system.require(*problem.ends(edge), need_gap(edge), edge)
        for node in sorted(pins, key=pins.__getitem__):
            system.at_most(problem.position[node], pins[node], None)
        dropped: set[Edge] = set()
        unsettled = True
        while unsettled:
            unsettled = False
            for node in [node for node in reversed(problem.nodes) if node in held and node in pins]:
                broken = [
                    e for e in held[node] if pins[node] + need_gap(e) > system.highest(problem.ends(e)[1])
                ]
                for edge in broken:
                    links = system.why_highest(problem.ends(edge)[1]).links
                    self._report([*(link for link in reversed(links) if link), edge], node)
                if broken and self._free(node):
                    unsettled = True
                    for edge in held[node]:
                        system.require(*problem.ends(edge), need_gap(edge), edge)
                else:
                    dropped.update(broken)
        self._drop(dropped)

    def settle_followers(self) -> None:
        problem, pins = self._problem, self._problem.pins
        following = [edge for edge in problem.edges[Strength.NEED] if self._is_pinned_follower(edge)]
        if not following:
            return
        system: System[Edge | None] = System(len(problem.nodes))
        for edge in problem.edges[Strength.NEED]:
            if edge.consumer not in pins:
                system.require(*problem.ends(edge), need_gap(edge), edge)
        for node in sorted(pins, key=pins.__getitem__, reverse=True):
            system.at_least(problem.position[node], pins[node], None)
        sides = sorted(wave for node, wave in pins.items() if wave < 0 and _is_leader(node))
        broken = []
        for edge in following:
            wave, target = pins[edge.consumer], problem.position[edge.prerequisite]
            if system.lowest(target) > wave:
                self._report([edge, *filter(None, system.why_lowest(target).links)], edge.consumer)
                broken.append(edge)
            elif wave < 0 and self._must_stay(
                edge.prerequisite, crosses=bisect_left(sides, wave) < len(sides)
            ):
                self._report([edge], edge.consumer)
                broken.append(edge)
        for node in dict.fromkeys(edge.consumer for edge in broken):
            self._free(node)
        self._drop({edge for edge in broken if edge.consumer in pins})

    def _must_stay(self, target: Node, crosses: bool) -> bool:
        """A follower's pin is no reason to move its target across another pin, or where it is unsafe."""
        unpinned = target.is_active and target not in self._problem.pins and target not in self._problem.freed
        return unpinned and (crosses or target in self._problem.anchors)

    def _is_pinned_follower(self, edge: Edge) -> bool:
        return edge.relation is Relation.FOLLOWED and edge.consumer in self._problem.pins

    def _may_free(self, node: Node) -> bool:
        return self._mode is OnConflict.FIX and not node.left_alone

    def _free(self, node: Node) -> bool:
        if self._may_free(node):
            self._problem.freed[node] = self._problem.pins.pop(node)
        return self._may_free(node)

    def _drop(self, edges: set[Edge]) -> None:
        needs = self._problem.edges[Strength.NEED]
        needs[:] = [edge for edge in needs if edge not in edges] if edges else needs

    def _report(self, chain: list[Edge], at_fault: Node) -> None:
        problem = self._problem
        ends = chain[0].consumer, chain[-1].prerequisite
        if ends in self._reported:
            return
        self._reported.add(ends)
        steps = {
            node: Step(problem.phase, problem.pins.get(node, problem.freed.get(node, 0))) for node in ends
        }
        finding = order_finding(
            chain, steps, Severity.ERROR if self._mode is OnConflict.FAIL else Severity.WARNING
        )
        if self._may_free(at_fault):
            finding = replace(finding, remedy=f"{finding.remedy}; until then autowave moves it")
        problem.findings.append(finding)


def _is_leader(node: Node) -> bool:
    return node.is_active and node.traits.role not in (Role.FOLLOWER, Role.CLAIM)
