"""A requirement of one app, tied to the apps that can meet it."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from cmp.argocd.annotations import SKIP_DRY_RUN
from cmp.argocd.application import SyncPolicy
from cmp.fields import dig
from cmp.fleet.model import Member
from cmp.fleet.order.providers import Provider
from cmp.fleet.order.summary.values import GROUP, KIND, Effect, Likelihood, Requirement
from cmp.fleet.order.tree import Layout, Meeting, Node, meet
from cmp.infer.selectors import ANY_NAMESPACE
from cmp.model.records import Link

# Argo CD's default of five retries ends after 155 seconds, which an operator often takes to start.
_LONG_RETRY_SECONDS = 300
_SECONDS = {"": 1, "ms": 0.001, "s": 1, "m": 60, "h": 3600}
_BLOCKING = (Effect.REFUSED, Effect.FAILS, Effect.WAITS, Effect.UNHEALTHY)


@dataclass(frozen=True, slots=True, eq=False)
class Need:
    member: Member
    node: Node
    requirement: Requirement
    effect: Effect
    likelihood: Likelihood
    # Any one will do; the best comes first.
    providers: tuple[Provider, ...]

    @property
    def blocks_health(self) -> bool:
        """Whether the consumer cannot turn Healthy while its provider is still to come."""
        return self.effect in _BLOCKING

    @property
    def uses_a_kind(self) -> bool:
        return self.requirement.keys[0].type == KIND and self.requirement.evidence.item is not None

    @property
    def skips_dry_run(self) -> bool:
        return self.requirement.skips_dry_run or SKIP_DRY_RUN in self.member.sync_policy.options

    @property
    def is_expected(self) -> bool:
        """Whether the consumer's authors have set it up to be refused, and to try again."""
        return retries_for_long(self.member.sync_policy) and (self.skips_dry_run or not self.uses_a_kind)

    def edge(self, layout: Layout) -> "Edge | None":
        """With the provider that stands best in a layout. None if that is the consumer's ancestor."""
        edges = []
        for provider in self.providers:
            if (meeting := meet(provider.node, self.node)) is None:
                return None
            edges.append(Edge(self, provider, meeting))
        if len(edges) == 1:
            return edges[0]
        return max(edges, key=lambda edge: edge.lead(layout))


class Edge(NamedTuple):
    need: Need
    provider: Provider
    meeting: Meeting

    def lead(self, layout: Layout) -> int:
        """1 if the consumer waits for the provider, -1 if it is the other way round, and otherwise 0."""
        _, first, then = self.meeting
        # Within a wave, Argo CD applies Namespaces, CRDs, Secrets and the like before any Application.
        if layout[first] < layout[then] or (layout[first] == layout[then] and first.is_passive):
            return 1
        return -(layout[first] > layout[then])

    @property
    def consumer(self) -> str:
        """The resource that has the need, or else the Application."""
        item = self.need.requirement.evidence.item
        return item.key.ref if item else f"Application/{self.need.member.name}"

    @property
    def provided(self) -> str:
        item = self.provider.offer.item
        return item.key.ref if item else f"{self.provider.member.kind}/{self.provider.member.name}"

    @property
    def link(self) -> Link:
        return link_of(self.need.member, self.need.requirement, self.provided)


class Lack(NamedTuple):
    """A requirement that no app on the cluster meets."""

    member: Member
    requirement: Requirement
    elsewhere: tuple[Member, ...]

    @property
    def what(self) -> str:
        key = self.requirement.keys[0]
        if key.type in (KIND, GROUP):
            return f"{key.type} {key.name}"
        parts = (key.type.partition(".")[0], key.namespace.strip(ANY_NAMESPACE), key.name)
        return "/".join(filter(None, parts))


def link_of(member: Member, requirement: Requirement, prerequisite: str) -> Link:
    item, field, location = requirement.evidence
    consumer = item.key.ref if item else f"Application/{member.name}"
    return Link(consumer, prerequisite, *requirement.rule, consumer, field, *location)


def retries_for_long(policy: SyncPolicy) -> bool:
    """The defaults are those of Argo CD's RetryStrategy: 5 seconds, doubled each time, up to 3 minutes."""
    if policy.retries < 0:
        return True
    factor = dig(policy.backoff, "factor")
    pause, longest = (
        _seconds(dig(policy.backoff, "duration"), 5),
        _seconds(dig(policy.backoff, "maxDuration"), 180),
    )
    total = 0.0
    for _ in range(min(policy.retries, _LONG_RETRY_SECONDS)):
        total += min(pause, longest)
        pause = min(pause * (factor if type(factor) is int else 2), longest)
    return total >= _LONG_RETRY_SECONDS


def _seconds(duration: object, default: float) -> float:
    """Of a Go duration such as `1m30s`, or of a bare number."""
    parts = re.findall(r"(\d+(?:\.\d+)?)(ms|[smh]?)", str(duration)[:32])
    return sum(float(number) * _SECONDS[unit] for number, unit in parts) if parts else default
