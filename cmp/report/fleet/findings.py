"""Gathers a fleet's findings from its apps, from the order between them, and from the walk."""

from dataclasses import dataclass

from cmp.fleet.model import Fleet, Member
from cmp.fleet.order.model import Judgement
from cmp.model.records import Record


@dataclass(frozen=True, slots=True)
class Gathered:
    finding: Record
    # Within an app: each app that has this same finding. Between apps: the consumer, then the others.
    members: list[Member]
    is_between_apps: bool


def gather(fleet: Fleet, judgement: Judgement) -> list[Gathered]:
    """A source that a set deploys to twenty clusters has each of its findings once."""
    within: dict[tuple[str, ...], Gathered] = {}
    for member in fleet.members.values():
        for found in member.findings:
            key = (*found.lines(), found.message)
            within.setdefault(key, Gathered(found, [], is_between_apps=False)).members.append(member)
    between = [
        Gathered(found, [fleet.members[name] for name in found.applications], is_between_apps=True)
        for found in judgement.findings
    ]
    return [
        *within.values(),
        *(Gathered(found, [], is_between_apps=True) for found in fleet.findings),
        *between,
    ]
