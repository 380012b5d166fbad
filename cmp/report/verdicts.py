"""The outcomes of `check`, as text, JSON, or GitHub's workflow commands."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict

from cmp.check.outcome import Forecast, Outcome
from cmp.model.finding import Severity
from cmp.model.records import SEVERITY_COLOURS
from cmp.report.annotations import Annotation, Notice, main_files
from cmp.report.github import workflow_commands
from cmp.report.sarif import sarif
from cmp.report.terminal import Cell, Pen, as_json, as_lines, counted, some_of
from cmp.terminal import printable_lines

_HEADINGS = ("APP", "RESOURCES", "ERRORS", "WARNINGS", "PLUGIN", "WAVES", "GATES", "NEW GATES")
_MOST_GATES = 2


def write_verdicts(outcomes: Sequence[Outcome], style: str) -> str:
    if style == "json":
        return as_json({"apps": [asdict(outcome) for outcome in outcomes], "totals": _totals(outcomes)})
    if style == "sarif":
        skipped = [Notice("note", outcome.name, outcome.skipped) for outcome in outcomes if outcome.skipped]
        return as_json(sarif(_annotations(outcomes), [*_failures(outcomes), *skipped]))
    pen, are_several = Pen.for_stdout(), len(outcomes) > 1
    if style == "github":
        lines = [*workflow_commands(_annotations(outcomes), _failures(outcomes), names_apps=are_several)]
    else:
        lines = [*_paragraphs(outcomes, pen)]
    if are_several or outcomes[0].skipped:
        lines += [*pen.table([[(title, "bold") for title in _HEADINGS], *map(_row, outcomes)]), ""]
    return as_lines([*lines, _summary(outcomes)])


def failure_lines(failure: str, pen: Pen) -> list[str]:
    first, *rest = printable_lines(failure)
    return [f"{pen('failed', 'red')}: {first}", *(f"  | {line}" for line in rest)]


def _annotations(outcomes: Sequence[Outcome]) -> list[Annotation]:
    return [
        Annotation(found, outcome.name, main_files(outcome.source))
        for outcome in outcomes
        for found in outcome.findings
    ]


def _failures(outcomes: Sequence[Outcome]) -> list[Notice]:
    return [Notice("error", outcome.name, outcome.failure) for outcome in outcomes if outcome.failure]


def _paragraphs(outcomes: Sequence[Outcome], pen: Pen) -> Iterator[str]:
    for outcome in outcomes:
        if len(outcomes) > 1 and (outcome.findings or outcome.failure):
            yield pen(f"== {outcome.name}", "bold")
        if outcome.failure:
            yield from (*failure_lines(outcome.failure, pen), "")
        for found in outcome.findings:
            yield from (*found.lines(pen), "")


def _row(outcome: Outcome) -> list[Cell]:
    name = outcome.name, ""
    if outcome.failure:
        return [name, ("failed", "red")]
    if outcome.shape is None:
        return [name, (f"skipped: {outcome.skipped}", "dim")]
    before = outcome.shape
    after = outcome.plugin.shape if outcome.plugin else before
    gates_before = set(before.gates)
    return [
        name,
        (str(outcome.objects), ""),
        *(_count(outcome, severity) for severity in Severity),
        _effect(outcome.plugin),
        _change(before.waves, after.waves),
        _change(len(before.gates), len(after.gates)),
        (some_of([gate for gate in after.gates if gate not in gates_before], _MOST_GATES), ""),
    ]


def _count(outcome: Outcome, severity: Severity) -> Cell:
    if count := outcome.count(severity):
        return str(count), SEVERITY_COLOURS[severity.value]
    return "0", ""


def _effect(plugin: Forecast | None) -> Cell:
    if plugin is None:
        return "would refuse", "red"
    effect = f"changes {plugin.changed}" if plugin.changed else "no change"
    if plugin.errors_left:
        return f"{effect}, {counted(plugin.errors_left, 'error')} left", "red"
    return effect, ""


def _change(old: int, new: int) -> Cell:
    if old == new:
        return str(old), ""
    return f"{old} -> {new}", ""


def _totals(outcomes: Sequence[Outcome]) -> dict[str, int]:
    return {
        "apps": sum(outcome.shape is not None for outcome in outcomes),
        "objects": sum(outcome.objects for outcome in outcomes),
        "references": sum(outcome.references for outcome in outcomes),
        "errors": sum(outcome.count(Severity.ERROR) for outcome in outcomes),
        "warnings": sum(outcome.count(Severity.WARNING) for outcome in outcomes),
        "silenced": sum(outcome.silenced for outcome in outcomes),
        "failed": sum(bool(outcome.failure) for outcome in outcomes),
        "skipped": sum(bool(outcome.skipped) for outcome in outcomes),
    }


def _summary(outcomes: Sequence[Outcome]) -> str:
    totals = _totals(outcomes)
    checked = f"{counted(totals['objects'], 'resource')} and {counted(totals['references'], 'reference')}"
    if len(outcomes) > 1:
        checked += f" in {counted(totals['apps'], 'app')}"
    results = [counted(totals["errors"], "error"), counted(totals["warnings"], "warning")]
    if totals["silenced"]:
        results.append(f"{totals['silenced']} silenced")
    results += [
        f"{counted(totals[state], 'app')} {state}" for state in ("failed", "skipped") if totals[state]
    ]
    return f"Checked {checked}: {', '.join(results)}"
