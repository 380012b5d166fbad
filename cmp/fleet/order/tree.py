"""The fleet as Argo CD syncs it: each parent orders its children, and is Healthy once they all are.

A parent's own resources, such as an AppProject beside its Applications, are children like any other.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum
from itertools import takewhile
from typing import NamedTuple

from cmp.argocd.annotations import LEAVE_ALONE
from cmp.fields import sequence, text
from cmp.fleet.model import Fleet, Member, Sight
from cmp.fleet.order.summary.values import APPLICATION, APPLICATION_SET, Hazard, Item, Summary
from cmp.fleet.write import Step as RolloutStep
from cmp.fleet.write import Target, Writer
from cmp.model.step import Phase, Step
from cmp.yamlio.manifest import Location

DEFAULT_STEP = Step(Phase.Sync, 0)
# The user's RollingSync steps count as waves this far apart, so that ours fit between them.
ROOM_FOR_STEPS = 100_000


class Means(Enum):
    """How a node orders its children."""

    WAVES = "waves"
    # A set with no steps, or with ours.
    OUR_STEPS = "our steps"
    THEIR_STEPS = "their steps"
    # A person applies them, all at once.
    ONE_FILE = "one file"
    # A person applies them, in an order that nothing shows.
    SEVERAL_ROOTS = "several roots"


class Risk(NamedTuple):
    """A hazard, and the member that has it."""

    member: Member
    hazard: Hazard
    # False where it rests on what was not seen, or on another member. Then a pin is not questioned.
    is_known: bool = True


@dataclass(slots=True, eq=False)
class Node:
    """A member, a parent's own resource, or a ROOT."""

    name: str
    parent: "Node | None"
    # For a parent's own resource, that parent.
    member: Member | None = None
    item: Item | None = None
    means: Means = Means.WAVES
    has_steps: bool = False
    children: list["Node"] = field(default_factory=list)
    # Where it stands in its parent's sync today. Our RollingSync steps count back from 0.
    step: Step = DEFAULT_STEP
    is_pinned: bool = False
    # Not even a conflict moves it.
    is_fixed: bool = False
    # Where it stands when it has no wave of ours.
    default_wave: int = 0
    # The worst reason not to wait for it or for anything below it.
    risk: Risk | None = None
    target: Target | None = None

    def __repr__(self) -> str:
        return self.name

    @property
    def is_passive(self) -> bool:
        return self.item is not None and self.item.is_passive

    @property
    def is_unsafe(self) -> bool:
        return self.risk is not None and self.risk.hazard.is_grave

    @property
    def location(self) -> Location:
        if self.item:
            return self.item.location
        return self.member.origin.location if self.member else Location(self.name, 1)

    def lineage(self) -> list["Node"]:
        """From the top down to itself."""
        return [*(self.parent.lineage() if self.parent else ()), self]

    def walk(self) -> Iterator["Node"]:
        """Itself and all below it, each parent before its children."""
        pending = [self]
        while pending:
            yield (node := pending.pop())
            pending += reversed(node.children)

    def add_risk(self, risk: Risk, below: "Node | None" = None) -> None:
        """To itself and its ancestors, or to those below one of them."""
        for node in takewhile(lambda node: node is not below, reversed(self.lineage())):
            if node.risk is None or _gravity(risk) > _gravity(node.risk):
                node.risk = risk


def _gravity(risk: Risk) -> tuple[bool, bool]:
    return risk.hazard.is_grave, risk.is_known


Layout = Mapping[Node, Step]


class Meeting(NamedTuple):
    """The ancestors of a provider and of a consumer that share a parent. Only these can be ordered."""

    group: Node
    first: Node
    then: Node


def meet(provider: Node, consumer: Node) -> Meeting | None:
    """None where one is the other's ancestor."""
    for first, then in zip(provider.lineage(), consumer.lineage(), strict=False):
        if first is not then and first.parent:
            return Meeting(first.parent, first, then)
    return None


def step_at(wave: int) -> Step:
    return Step(Phase.Sync, wave)


def next_of_their_steps(wave: int) -> int:
    """The number, from 0, of the user's step that a wave is in or just ahead of."""
    return -(-wave // ROOM_FOR_STEPS)


def summary_of(member: Member) -> Summary:
    summary: Summary | None = member.summary
    return summary or Summary(is_unknown=member.sight is not Sight.SEEN)


class Tree:
    def __init__(self, fleet: Fleet, writer: Writer) -> None:
        self.fleet, self._writer = fleet, writer
        self.top = Node("the roots", None, means=Means.SEVERAL_ROOTS)
        # The nodes of members, by id.
        self.nodes: dict[str, Node] = {}
        self._own_resources: dict[tuple[str, Item], Node] = {}
        # The children of a set that none of its steps selects.
        self.never_synced: list[Node] = []
        self._roots: dict[str, Node] = {}
        for member in fleet.members.values():
            parent = self.nodes[member.parent] if member.parent is not None else self._root_of(member)
            self.nodes[member.id] = self._add_member(member, parent)
        for member in fleet.members.values():
            if member.is_set:
                self._read_steps(member)
            elif fleet.children(member.id):
                self._add_own_resources(member)
        for node in self.walk():
            node.children.sort(key=lambda child: (child.name, child.item.key if child.item else ()))

    def walk(self) -> Iterator[Node]:
        return self.top.walk()

    def groups(self) -> list[Node]:
        return [node for node in self.walk() if node.children]

    def layout(self) -> dict[Node, Step]:
        return {node: node.step for node in self.walk()}

    def node_of(self, member: Member, item: Item | None) -> Node:
        """The node whose wave decides when a resource of a member is applied."""
        own = self._own_resources.get((member.id, item)) if item and self._own_resources else None
        return own or self.nodes[member.id]

    def _root_of(self, member: Member) -> Node:
        source = member.origin.source
        name = str(source or member.origin.location.file)
        if name not in self._roots:
            # A folder is a source, and is taken to be synced by an Application that the fleet does not show.
            means = Means.WAVES if source and source.is_dir() else Means.ONE_FILE
            shown = name if means is Means.WAVES else member.origin.location.file
            self._roots[name] = Node(self._shorten(shown), self.top, means=means)
            self.top.children.append(self._roots[name])
        return self._roots[name]

    def _shorten(self, path: str) -> str:
        return path.removeprefix(f"{self.fleet.checkout}/")

    def _add_member(self, member: Member, parent: Node) -> Node:
        node = Node(member.id, parent, member, means=Means.OUR_STEPS if member.is_set else Means.WAVES)
        parent.children.append(node)
        if parent.means is Means.WAVES:
            node.step, node.target = member.step, Target.of(member)
            has_wave = member.pin is not None or member.step != DEFAULT_STEP
            node.is_pinned = has_wave and not self._writer.is_ours(node.target)
            # Only an app that is known goes ahead, so this one was known when it got its wave.
            node.is_pinned |= summary_of(member).is_unknown and member.step.wave < 0
            is_left_out = is_left_alone(member) or member.sight is Sight.LEFT_OUT
            node.is_fixed = is_left_out or member.step.phase is not Phase.Sync
        return node

    def _read_steps(self, member: Member) -> None:
        group, steps = self.nodes[member.id], self._writer.read_steps(member)
        if steps is None:
            return
        group.has_steps = True
        if all(step.is_ours for step in steps):
            waves = {
                child: number - len(steps) for number, step in enumerate(steps, 1) for child in step.children
            }
        else:
            group.means, waves = Means.THEIR_STEPS, self._read_their_steps(steps)
        for node in group.children:
            node.step = step_at(waves.get(node.name, len(steps) * ROOM_FOR_STEPS))
            if node.name not in waves:
                node.is_fixed = True
                self.never_synced.append(node)

    def _read_their_steps(self, steps: list[RolloutStep]) -> dict[str, int]:
        waves: dict[str, int] = {}
        wave, added = 0, list[RolloutStep]()
        for step in steps:
            if step.is_added:
                added.append(step)
                continue
            for distance, ahead in enumerate([step, *reversed(added)]):
                waves.update(dict.fromkeys(ahead.children, wave - distance))
            for child in (*step.children, *step.taken):
                self.nodes[child].default_wave, self.nodes[child].is_pinned = wave, child not in step.taken
            wave, added = wave + ROOM_FOR_STEPS, []
        return waves

    def _add_own_resources(self, member: Member) -> None:
        group, children = self.nodes[member.id], self.fleet.children(member.id)
        listed = {(f"{child.kind}.argoproj.io", child.name) for child in children}
        for item in summary_of(member).items:
            if (item.key.type, item.key.name) in listed:
                continue
            node = Node(item.key.ref, group, member, item, step=item.step, is_fixed=True)
            group.children.append(node)
            self._own_resources[member.id, item] = node
            if (item.is_passive or is_listing_of(member, item)) and not item.is_hook:
                self._let_move(node, item, children[0])

    def _let_move(self, node: Node, item: Item, sibling: Member) -> None:
        """A resource is written where its siblings are, if the parent has only that source."""
        parent = self.fleet.members[str(sibling.parent)]
        if len(sequence(parent.manifest, "spec", "sources")) > 1:
            return
        origin = replace(sibling.origin, location=item.location)
        # Under the plugin, the wave that a resource has is most likely the plugin's.
        pin = None if origin.uses_plugin else item.pin
        kind, namespace, name = item.key
        node.target = Target(origin, parent.id, kind.partition(".")[0], namespace, name, pin)
        is_ours = self._writer.is_ours(node.target)
        node.is_fixed, node.is_pinned = False, pin is not None and not is_ours
        node.default_wave = 0 if is_ours else node.step.wave

    def is_synced_by_hand(self, member: Member) -> bool:
        """RollingSync syncs the children of its set, whatever their own policy."""
        parent = self.fleet.members.get(member.parent or "")
        is_rolled = parent is not None and text(parent.manifest, "spec", "strategy", "type") == "RollingSync"
        return not (member.is_set or member.sync_policy.automated or is_rolled)


def is_left_alone(member: Member) -> bool:
    return text(member.manifest, "metadata", "annotations", LEAVE_ALONE) == "true"


def is_listing_of(member: Member, item: Item) -> bool:
    return (item.key.type, item.key.name) == (f"{member.kind}.argoproj.io", member.name)


def is_child_kind(item: Item) -> bool:
    return item.key.type in (APPLICATION, APPLICATION_SET)
