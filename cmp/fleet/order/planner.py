"""Works out the waves and steps of a whole fleet.

1. Each need picks a provider, and becomes constraints on the two ancestors that share a parent.
2. Pins that contradict a certain need are overridden, if that is allowed.
3. Each parent's children are placed.
4. Where parents that sync side by side would then wait for each other, an order is dropped.

That is repeated on its own result until nothing moves, so a second run changes nothing.
"""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field

from cmp.fleet.order.constraints import Constraint, Rank, constraints_of
from cmp.fleet.order.deadlocks import Deadlock, deadlocks
from cmp.fleet.order.needs import Need
from cmp.fleet.order.placement import Obstacle, Placement, Reason, Siblings, pins_in_conflict, place
from cmp.fleet.order.summary.values import Likelihood
from cmp.fleet.order.survey import Survey
from cmp.fleet.order.tree import ROOM_FOR_STEPS, Means, Node, next_of_their_steps, step_at
from cmp.model.step import Phase, Step

# Two rounds are the rule, and a third follows an overridden pin.
_MOST_ROUNDS = 12


@dataclass(slots=True)
class Plan:
    layout: dict[Node, Step]
    # Each pin that gave way, and a constraint that it contradicted.
    overridden: dict[Node, Constraint] = field(default_factory=dict)
    kept: list[Constraint] = field(default_factory=list)
    # For each need, why its strongest dropped constraint was dropped.
    dropped: dict[Need, Reason] = field(default_factory=dict)


def make_plan(survey: Survey, may_override: bool = True, locked: Collection[Node] = ()) -> Plan:
    """The children of a locked parent stay where they are; so does a locked resource."""
    planner = _Planner(survey, may_override, locked)
    for _ in range(_MOST_ROUNDS):
        if not planner.improve():
            break
    return planner.plan


def can_order(group: Node) -> bool:
    if group.means is Means.OUR_STEPS:
        # RollingSync would start to sync the children that a person syncs today.
        return group.has_steps or all(
            child.member and child.member.sync_policy.automated for child in group.children
        )
    return group.means in (Means.WAVES, Means.THEIR_STEPS)


class _Planner:
    def __init__(self, survey: Survey, may_override: bool, locked: Collection[Node]) -> None:
        self._survey, self._may_override = survey, may_override
        self._groups = survey.tree.groups()
        self._locked = {group for group in self._groups if group in locked or not can_order(group)}
        self._fixed = {node for node in survey.tree.walk() if node.is_fixed or (node.item and node in locked)}
        unseen = (
            survey.tree.nodes[name] for name, member in survey.fleet.members.items() if member.blind_spots
        )
        self._above_the_unseen = {ancestor for node in unseen for ancestor in node.lineage()}
        self._committed = survey.tree.layout()
        self.plan = Plan(survey.tree.layout())

    def improve(self) -> bool:
        """Whether anything changed."""
        siblings = self._siblings()
        if conflicts := self._conflicts(siblings):
            self.plan.overridden.update(conflicts)
            return True
        before = self.plan.layout
        self._place_without_deadlock(siblings)
        return self.plan.layout != before

    def _is_pinned(self, node: Node) -> bool:
        return node.is_pinned and node not in self.plan.overridden

    def _siblings(self) -> dict[Node, Siblings]:
        current, by_pins = self.plan.layout, self._by_pins()
        constraints: dict[Node, list[Constraint]] = defaultdict(list)
        for need in self._survey.needs:
            if edge := need.edge(by_pins):
                constraints[edge.meeting.group] += constraints_of(edge, by_pins)
        found = {}
        for group in self._groups:
            # No wave reaches from one phase into another.
            nodes = [node for node in group.children if node.step.phase is Phase.Sync]
            within = [
                one for one in constraints[group] if one.first.step.phase == one.then.step.phase == Phase.Sync
            ]
            pinned, fixed = set(filter(self._is_pinned, nodes)), self._fixed.intersection(nodes)
            if nodes:
                may_go_later = group.means is not Means.THEIR_STEPS
                found[group] = Siblings(nodes, within, current, by_pins, pinned, fixed, may_go_later)
        return found

    def _by_pins(self) -> dict[Node, Step]:
        """Where each would stand without a wave of ours."""
        current = self.plan.layout
        with_late_pins = {node.parent for node in current if self._is_pinned(node) and node.step.wave > 0}

        def place_of(node: Node) -> Step:
            if self._is_pinned(node) or node in self._fixed:
                return current[node]
            default = 0 if node in self.plan.overridden and node.target else node.default_wave
            if node.is_unsafe and node.parent in with_late_pins:
                # Back in wave 0, it would be awaited.
                return step_at(max(current[node].wave, default))
            return step_at(default)

        return {node: place_of(node) for node in current}

    def _conflicts(self, siblings: dict[Node, Siblings]) -> dict[Node, Constraint]:
        open_groups = [
            found for group, found in siblings.items() if group not in self._locked and found.pinned
        ]
        found = map(pins_in_conflict, open_groups if self._may_override else ())
        return {node: cause for conflicts in found for node, cause in conflicts.items()}

    def _place_without_deadlock(self, siblings: dict[Node, Siblings]) -> None:
        placements = {group: place(found) for group, found in siblings.items()}
        banned: list[Constraint] = []
        while True:
            self._adopt(placements, banned)
            blocking = (need for need in self._survey.needs if need.blocks_health)
            edges = (need.edge(self.plan.layout) for need in blocking if need.likelihood >= Likelihood.LIKELY)
            found = deadlocks(self._survey.tree, self.plan.layout, filter(None, edges), in_turn=True)
            culprits = {one for deadlock in found for one in self._culprits(deadlock, siblings, placements)}
            if not culprits:
                return
            for group in {one.edge.meeting.group for one in culprits}:
                banned += (one for one in siblings[group].constraints if one in culprits)
                siblings[group].constraints[:] = [
                    one for one in siblings[group].constraints if one not in culprits
                ]
                placements[group] = place(siblings[group])

    def _culprits(
        self, deadlock: Deadlock, siblings: dict[Node, Siblings], placements: dict[Node, Placement]
    ) -> list[Constraint]:
        """The weakest constraints, under one parent, that made a gate in the deadlock."""
        groups = [gate.parent for gate in deadlock.gates if gate.parent in placements and gate.parent]
        made = [
            one
            for group in groups
            for one in (placements[group].kept if group not in self._locked else ())
            if one.distance and not one.holds(siblings[group].by_pins)
        ]
        # A gate may also be one because another gate needs it.
        made = [one for one in made if one.first in deadlock.gates] or made
        if not made:
            return []
        weakest = max(made, key=lambda one: (one.rank, one.first.name))
        return [one for one in made if one.first is weakest.first and one.rank == weakest.rank]

    def _is_good_as_committed(self, placement: Placement) -> bool:
        """A wave that seems idle may be there for an app that was not seen, so it alone changes nothing."""
        waves = placement.waves
        last, planned_last = max(node.step for node in waves), max(waves.values())
        is_freeing_the_unsafe = any(
            node.is_unsafe and node.step < last and waves[node] == planned_last for node in waves
        )
        return not is_freeing_the_unsafe and all(one.holds(self._committed) for one in placement.kept)

    def _adopt(self, placements: dict[Node, Placement], banned: list[Constraint]) -> None:
        layout, dropped = dict(self.plan.layout), dict.fromkeys(banned, Obstacle.DEADLOCK)
        reasons: dict[Constraint, Reason] = {**dropped}
        for group, placement in placements.items():
            reasons.update(placement.dropped)
            if group in self._above_the_unseen and self._is_good_as_committed(placement):
                layout.update((node, node.step) for node in placement.waves)
            elif group not in self._locked:
                waves = _without_gaps(group, placement.waves)
                layout.update((node, step_at(wave)) for node, wave in waves.items())
        self.plan.layout = layout
        self.plan.kept = [one for placement in placements.values() for one in placement.kept]
        weakest_first = sorted(reasons, key=lambda one: (one.rank is not Rank.POSSIBLE_HANG, -one.rank))
        self.plan.dropped = {one.edge.need: reasons[one] for one in weakest_first}


def _without_gaps(group: Node, waves: dict[Node, int]) -> dict[Node, int]:
    """Steps are numbered as they are read: back from the last, or from the next of the user's."""
    if group.means is Means.WAVES:
        return waves
    numbers: dict[int, int] = {}
    previous = 1
    for wave in sorted(set(waves.values()), reverse=True):
        theirs = next_of_their_steps(wave) * ROOM_FOR_STEPS
        if group.means is Means.OUR_STEPS or (numbers and previous <= theirs):
            previous -= 1
        else:
            previous = theirs - (wave != theirs)
        numbers[wave] = previous
    return {node: numbers[wave] for node, wave in waves.items()}
