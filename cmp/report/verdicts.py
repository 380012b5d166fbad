"""The outcomes of `check`, as text, JSON, or GitHub's workflow commands."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path

from cmp.check.outcome import Outcome
from cmp.fields import Json
from cmp.model.finding import Severity
from cmp.model.records import SEVERITY_COLOURS
from cmp.render.options import KUSTOMIZATION_NAMES
from cmp.report.terminal import Cell, Pen, as_json, counted
from cmp.terminal import printable, printable_lines
from cmp.yamlio.manifest import Location

_HEADINGS = ("APP", "OBJECTS", "ERRORS", "WARNINGS", "PLUGIN", "WAVES", "GATES", "NEW GATES")
_MOST_GATES = 2


def write_verdicts(outcomes: Sequence[Outcome], style: str) -> str:
    if style == "json":
        return as_json({"apps": [asdict(outcome) for outcome in outcomes], "totals": _totals(outcomes)})
    if style == "sarif":
        from cmp.report.sarif import sarif

        return as_json(sarif(outcomes))
    pen = Pen.for_stdout()
    findings = _workflow_commands(outcomes) if style == "github" else _paragraphs(outcomes, pen)
    has_table = len(outcomes) > 1 or outcomes[0].skipped
    table = [*pen.table([[(title, "bold") for title in _HEADINGS], *map(_row, outcomes)]), ""]
    lines = [*findings, *(table if has_table else ()), _summary(outcomes)]
    return "".join(f"{line}\n" for line in lines)


def anchor(place: Location, outcome: Outcome) -> Location | None:
    """A place that a code host can show. A renderer's output is none, so the app's own file stands in."""
    source = Path(outcome.source)
    stand_ins = [source, *(source / name for name in (*KUSTOMIZATION_NAMES, "Chart.yaml"))]
    for file, line in (place, *(Location(str(stand_in), 1) for stand_in in stand_ins)):
        if os.path.isfile(file):  # noqa: PTH113 - Path's would raise on an overlong name
            relative = Path(os.path.relpath(file))
            return Location(str(file if ".." in relative.parts else relative), line)
    return None


def _paragraphs(outcomes: Sequence[Outcome], pen: Pen) -> Iterator[str]:
    for outcome in outcomes:
        if len(outcomes) > 1 and (outcome.findings or outcome.failure):
            yield pen(f"== {outcome.name}", "bold")
        if outcome.failure:
            first, *rest = printable_lines(outcome.failure)
            yield from (f"{pen('failed', 'red')}: {pen(first)}", *(f"  | {pen(line)}" for line in rest), "")
        for found in outcome.findings:
            yield from (*found.lines(pen), "")


def _workflow_commands(outcomes: Sequence[Outcome]) -> Iterator[str]:
    for outcome in outcomes:
        if outcome.failure:
            yield _command("error", {"title": f"autowave: {outcome.name}"}, outcome.failure.split("\n"))
        for found in outcome.findings:
            place = anchor(Location(found.file, found.line), outcome)
            app = f" in {outcome.name}" if len(outcomes) > 1 else ""
            properties = {**(place._asdict() if place else {}), "title": f"autowave: {found.code}{app}"}
            yield _command(found.severity, properties, [found.message, *found.details()])


def _command(name: str, properties: Json, lines: list[str]) -> str:
    def escaped(text: str, reserved: str) -> str:
        return "".join(f"%{ord(c):02X}" if c in reserved else c for c in printable(text))

    settings = ",".join(f"{key}={escaped(str(value), '%:,')}" for key, value in properties.items())
    return f"::{name} {settings}::" + "%0A".join(escaped(line, "%") for line in lines)


def _row(outcome: Outcome) -> list[Cell]:
    name = outcome.name, ""
    if outcome.shape is None:
        return [name, ("failed", "red") if outcome.failure else (f"skipped: {outcome.skipped}", "dim")]
    row = [name, (str(outcome.objects), "")]
    for severity in Severity:
        row.append((str(count := outcome.count(severity)), SEVERITY_COLOURS[severity.value] if count else ""))
    before, plugin = outcome.shape, outcome.plugin
    after = plugin.shape if plugin else before
    if plugin is None:
        row.append(("would refuse", "red"))
    else:
        effect = f"changes {plugin.changed}" if plugin.changed else "no change"
        left = f", {counted(plugin.errors_left, 'error')} left" if plugin.errors_left else ""
        row.append((effect + left, "red" if left else ""))
    for old, new in ((before.waves, after.waves), (len(before.gates), len(after.gates))):
        row.append((str(old) if old == new else f"{old} -> {new}", ""))
    known = set(before.gates)
    gained = [gate for gate in after.gates if gate not in known]
    more = f" +{len(gained) - _MOST_GATES}" if len(gained) > _MOST_GATES else ""
    return [*row, (", ".join(gained[:_MOST_GATES]) + more, "")]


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
    apps, objects, references, errors, warnings = (
        counted(totals[f"{noun}s"], noun) for noun in ("app", "object", "reference", "error", "warning")
    )
    rest = [f", {totals['silenced']} silenced"] * bool(totals["silenced"])
    rest += [f", {counted(totals[state], 'app')} {state}" for state in ("failed", "skipped") if totals[state]]
    within = f" in {apps}" if len(outcomes) > 1 else ""
    return f"Checked {objects} and {references}{within}: {errors}, {warnings}{''.join(rest)}"
