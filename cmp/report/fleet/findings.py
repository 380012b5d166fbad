"""Gathers a fleet's findings from its apps, from the order between them, and from the walk."""

from dataclasses import dataclass

from cmp.fleet.model import Fleet, Member
from cmp.fleet.order.model import Judgement
from cmp.model.finding import Code
from cmp.model.records import Record

_ABOUT_A_PROVIDER = {code.value for code in (Code.APP_ORDER, Code.APP_HANG, Code.UNSAFE_PROVIDER)}


@dataclass(frozen=True, slots=True)
class Gathered:
    finding: Record
    # Within an app: each app that has this same finding. Between apps: the consumer, then the others.
    members: list[Member]
    is_between_apps: bool

    @property
    def provider(self) -> Member | None:
        """The Application that comes too late, for a finding about one dependency."""
        if self.finding.code in _ABOUT_A_PROVIDER and len(self.finding.chain) == 1 and len(self.members) > 1:
            return self.members[1]
        return None


def gather(fleet: Fleet, judgement: Judgement) -> list[Gathered]:
    """A source that a set deploys to twenty clusters has each of its findings once."""
    within: dict[tuple[str, ...], Gathered] = {}
    for member in fleet.members.values():
        for found in member.findings:
            key = tuple(found.lines())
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
