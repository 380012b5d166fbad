"""How much of a fleet was seen, and why not the rest."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from cmp.fleet.model import Fleet, Kind, Member, Sight
from cmp.report.terminal import Pen, counted, some_of, wrapped
from cmp.report.verdicts import failure_lines

_MOST_REASONS = 6
_MOST_NAMES = 3


@dataclass(frozen=True, slots=True)
class Remedy:
    """One thing to do, and all that it would bring into sight."""

    text: str
    members_by_reason: dict[str, list[Member]]

    @property
    def members(self) -> list[Member]:
        return list(
            {found.id: found for group in self.members_by_reason.values() for found in group}.values()
        )


def remedies(members: Iterable[Member]) -> list[Remedy]:
    """The one that helps most comes first. Failures are not among them."""
    grouped: dict[str, dict[str, list[Member]]] = {}
    for member in members:
        for spot in member.blind_spots:
            if not spot.is_failure:
                grouped.setdefault(spot.remedy, {}).setdefault(spot.reason, []).append(member)
    return sorted((Remedy(*item) for item in grouped.items()), key=lambda remedy: -len(remedy.members))


def failures(members: Iterable[Member]) -> dict[str, list[Member]]:
    """By message, since one broken source may fail on every cluster."""
    grouped: dict[str, list[Member]] = {}
    for member in members:
        for spot in dict.fromkeys(member.blind_spots):
            if spot.is_failure:
                grouped.setdefault("; ".join(filter(None, (spot.reason, spot.remedy))), []).append(member)
    return grouped


def sight_words(sight: Sight) -> str:
    return sight.value.replace("-", " ")


def sight_counts(fleet: Fleet, kind: Kind) -> dict[Sight, int]:
    counts = Counter(member.sight for member in fleet.members.values() if member.kind is kind)
    return {sight: counts[sight] for sight in Sight}


def sight_summary(fleet: Fleet) -> Iterator[str]:
    for kind in Kind:
        counts = sight_counts(fleet, kind)
        total = sum(counts.values())
        if total or kind is Kind.APPLICATION:
            parts = [f"{n:,} {sight_words(sight)}" for sight, n in counts.items() if n or sight is Sight.SEEN]
            yield f"{counted(total, kind.value)}: {', '.join(parts)}"


def unseen_paragraphs(members: list[Member], pen: Pen, *, unfolded: bool = False) -> Iterator[str]:
    for remedy in remedies(members):
        yield pen(f"== Not seen: {_count_by_sight(remedy.members)}", "bold")
        yield from _reasons(remedy, pen, unfolded=unfolded)
        yield from (f"  {pen(f'remedy: {remedy.text}')}", "")


def failure_paragraphs(members: list[Member], pen: Pen) -> Iterator[str]:
    for message, failed in failures(members).items():
        yield pen(f"== {names_of(failed)}", "bold")
        yield from failure_lines(message, pen)
        yield from (pen(f"  defined at {failed[0].origin.location}"), "")


def names_of(members: list[Member]) -> str:
    return some_of([member.id for member in members], _MOST_NAMES)


def _count_by_sight(members: list[Member]) -> str:
    counts = Counter((member.sight is Sight.PARTLY_SEEN, member.kind) for member in members)
    return ", ".join(
        "part of " * is_partial + counted(count, kind.value)
        for (is_partial, kind), count in sorted(counts.items())
    )


def _reasons(remedy: Remedy, pen: Pen, *, unfolded: bool) -> Iterator[str]:
    reasons = sorted(remedy.members_by_reason.items(), key=lambda item: -len(item[1]))
    shown = reasons if unfolded else reasons[:_MOST_REASONS]
    for reason, members in shown:
        if len(members) == 1:
            yield f"  {pen(members[0].id, 'cyan')}: {pen(reason)}"
        else:
            yield f"  {pen(reason)}"
            yield from wrapped("in", [member.id for member in members], "    ")
    if rest := {member.id: None for _, members in reasons[len(shown) :] for member in members}:
        yield from wrapped("likewise", rest, "  ")
