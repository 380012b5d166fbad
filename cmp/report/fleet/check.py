"""The verdict on a fleet, as text, JSON, SARIF or GitHub's workflow commands."""

from collections import Counter
from collections.abc import Iterator

from cmp.fleet.model import Fleet, Member
from cmp.fleet.order.model import Judgement
from cmp.model.finding import Severity
from cmp.report.annotations import Annotation, Notice, first_on_host, main_files
from cmp.report.fleet.data import check_data, totals
from cmp.report.fleet.findings import Gathered, gather
from cmp.report.fleet.sight import (
    failure_paragraphs,
    failures,
    names_of,
    remedies,
    sight_summary,
    unseen_paragraphs,
)
from cmp.report.github import workflow_commands
from cmp.report.sarif import sarif
from cmp.report.terminal import Pen, as_json, as_lines, counted, some_of
from cmp.terminal import printable
from cmp.yamlio.manifest import Location

_MOST_PROVIDERS = 3


def write_check(fleet: Fleet, judgement: Judgement, style: str) -> str:
    if style == "json":
        return as_json(check_data(fleet, judgement))
    findings, pen = gather(fleet, judgement), Pen.for_stdout()
    if style == "text":
        return as_lines([*_paragraphs(fleet, findings, pen), *_summary(fleet, findings)])
    annotations = [_annotation(fleet, gathered) for gathered in findings]
    if style == "sarif":
        return as_json(sarif(annotations, [*_notices(fleet)]))
    commands = workflow_commands(annotations, [*_notices(fleet)], names_apps=True)
    return as_lines([*commands, *_summary(fleet, findings)])


def _paragraphs(fleet: Fleet, findings: list[Gathered], pen: Pen) -> Iterator[str]:
    """What matters most comes last, where a terminal leaves it in view."""
    members = list(fleet.members.values())
    yield from unseen_paragraphs(members, pen)
    for severity in (Severity.WARNING, Severity.ERROR):
        sections: dict[str, list[str]] = {}
        for gathered in findings:
            if gathered.finding.severity == severity.value:
                sections.setdefault(_heading(gathered), []).extend([*gathered.finding.lines(pen), ""])
        for heading, lines in sections.items():
            yield from (pen(f"== {heading}", "bold"), *lines)
    yield from failure_paragraphs(members, pen)


def _heading(gathered: Gathered) -> str:
    if gathered.provider:
        return f"Applications that need {gathered.provider.id}"
    if gathered.is_between_apps:
        return "Between Applications"
    return names_of(gathered.members)


def _summary(fleet: Fleet, findings: list[Gathered]) -> Iterator[str]:
    counts = totals(fleet, findings)
    results = [counted(counts["errors"], "error"), counted(counts["warnings"], "warning")]
    for key, words in (("silenced", "silenced"), ("accepted", "accepted by the baseline")):
        if counts[key]:
            results.append(f"{counts[key]:,} {words}")
    yield from sight_summary(fleet)
    yield f"Checked {counted(counts['objects'], 'resource')}: {', '.join(results)}"
    if late := _late_providers(findings):
        yield printable(f"Needed earlier: {some_of(late, _MOST_PROVIDERS)}")
    if remedies(fleet.members.values()):
        yield "What was not seen was not checked. --strict fails on it."


def _late_providers(findings: list[Gathered]) -> list[str]:
    """Dozens of errors often have one or two causes."""
    errors = [gathered for gathered in findings if gathered.finding.severity == Severity.ERROR.value]
    counts = Counter(gathered.provider.id for gathered in errors if gathered.provider)
    return [f"{name} ({counted(count, 'error')})" for name, count in counts.most_common()]


def _annotation(fleet: Fleet, gathered: Gathered) -> Annotation:
    if not gathered.members:
        return Annotation(gathered.finding, "", checkout=fleet.checkout)
    member = gathered.members[0]
    stand_ins = _definitions(fleet, member)
    if member.outcome:
        stand_ins = [*main_files(member.outcome.source), *stand_ins]
    app = member.id if gathered.is_between_apps else names_of(gathered.members)
    return Annotation(gathered.finding, app, stand_ins, fleet.checkout)


def _definitions(fleet: Fleet, member: Member) -> list[Location]:
    """Its own manifest, then its ancestors', in case that a pulled chart rendered it."""
    return [found.origin.location for found in (member, *fleet.ancestors(member))]


def _notices(fleet: Fleet) -> Iterator[Notice]:
    for message, members in failures(fleet.members.values()).items():
        place = first_on_host(_definitions(fleet, members[0]), fleet.checkout)
        yield Notice("error", names_of(members), message, place)
    # One for each remedy: GitHub shows only ten warnings of a step.
    for remedy in remedies(fleet.members.values()):
        reasons = [f"{names_of(members)}: {reason}" for reason, members in remedy.members_by_reason.items()]
        text = "\n".join([*reasons, f"remedy: {remedy.text}"])
        yield Notice("warning", f"not seen: {names_of(remedy.members)}", text)
