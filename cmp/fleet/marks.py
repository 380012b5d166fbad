"""Records on a member that it was not rendered, or that something is wrong with it."""

from dataclasses import replace

from cmp.fleet.model import BlindSpot, Member, Sight
from cmp.fleet.order import summarise
from cmp.model.finding import Code, Severity
from cmp.model.records import Record
from cmp.sources import Outcome as Render


def failed(member: Member, reason: str, remedy: str = "") -> Member:
    return unrendered(member, Sight.FAILED, BlindSpot(reason, remedy, is_failure=True))


def unrendered(member: Member, sight: Sight, *blind_spots: BlindSpot) -> Member:
    member = replace(member, sight=sight, blind_spots=blind_spots)
    if member.is_set:
        return member
    return replace(member, summary=summarise(member, None, None))


def warning_on(member: Member, code: Code, message: str, remedy: str) -> Record:
    objects = [f"{member.kind}/{member.name}"]
    return Record(code.value, Severity.WARNING.value, message, *member.origin.location, objects, [], remedy)


def blind_spots_of(render: Render) -> list[BlindSpot]:
    if render.error:
        return [BlindSpot(render.error, "", is_failure=True)]
    return [BlindSpot(unseen.reason, unseen.remedy, charts=unseen.charts) for unseen in render.unseen]
