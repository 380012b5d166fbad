"""A fleet with its order judged, less the findings that are silenced or accepted."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from cmp.errors import InputError, OrderError
from cmp.fleet.baseline import Baseline, Identity
from cmp.fleet.model import Fleet, Member, Sight
from cmp.fleet.order import judge
from cmp.fleet.order.model import Judgement
from cmp.model.finding import Severity
from cmp.model.records import Record

_Finding = TypeVar("_Finding", bound=Record)


@dataclass(frozen=True, slots=True)
class Verdict:
    fleet: Fleet
    order: Judgement

    @classmethod
    def of(cls, fleet: Fleet) -> "Verdict":
        verdict = cls(fleet, judge(fleet))
        silenced = sum(found.code in fleet.silence for found in verdict.identities())
        verdict = verdict._without(lambda found: found.code in fleet.silence)
        return replace(verdict, fleet=replace(verdict.fleet, silenced=silenced))

    def identities(self) -> Iterator[Identity]:
        yield from (Identity.of(found, ()) for found in self.fleet.findings)
        yield from (Identity.of(found, found.applications) for found in self.order.findings)
        for member in self.fleet.members.values():
            yield from (Identity.of(found, (member.id,)) for found in member.findings)

    def accepting(self, baseline: Baseline) -> "Verdict":
        """Each entry accepts one finding, or what is left of it."""
        unused = baseline.copy()

        def is_accepted(found: Identity) -> bool:
            unused[found] -= 1
            return unused[found] >= 0 or any(map(found.is_part_of, baseline))

        verdict = self._without(is_accepted)
        accepted = len(list(self.identities())) - len(list(verdict.identities()))
        return replace(verdict, fleet=replace(verdict.fleet, accepted=accepted))

    def exit_status(self, *, strict: bool) -> int:
        sights = {member.sight for member in self.fleet.members.values()}
        severities = {found.severity for found in self.identities()}
        if Sight.FAILED in sights or self.has_checked_nothing:
            return InputError.exit_status
        if Severity.ERROR.value in severities or (strict and severities):
            return OrderError.exit_status
        if strict and sights & {Sight.UNSEEN, Sight.PARTLY_SEEN}:
            return InputError.exit_status
        return 0

    @property
    def has_checked_nothing(self) -> bool:
        return not any(member.outcome for member in self.fleet.members.values())

    def _without(self, is_hidden: Callable[[Identity], bool]) -> "Verdict":
        def shown(findings: Sequence[_Finding], *applications: str) -> list[_Finding]:
            return [found for found in findings if not is_hidden(Identity.of(found, applications))]

        def with_shown(member: Member) -> Member:
            if member.outcome is None:
                return member
            return replace(
                member, outcome=replace(member.outcome, findings=shown(member.findings, member.id))
            )

        members = {name: with_shown(member) for name, member in self.fleet.members.items()}
        across = [found for found in self.order.findings if shown([found], *found.applications)]
        return Verdict(
            replace(self.fleet, members=members, findings=shown(self.fleet.findings)),
            replace(self.order, findings=across),
        )
