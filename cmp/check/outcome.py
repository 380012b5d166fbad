"""Checks one app. What comes of it is plain data, which passes between processes and into any format."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from cmp.argocd.timeline import Timeline
from cmp.check import check
from cmp.check.order import order_findings
from cmp.check.workers import Crash, Progress, run_all
from cmp.config import Flags
from cmp.errors import AutowaveError
from cmp.model.finding import Finding, Severity
from cmp.model.naming import names_of
from cmp.model.records import Record, record_of
from cmp.pipeline import App
from cmp.tracing import load_traced

_CHILD_KINDS = ("Application.argoproj.io", "ApplicationSet.argoproj.io")


@dataclass(frozen=True, slots=True)
class Target:
    name: str
    # A folder, a file, or None for standard input.
    source: Path | None
    flags: Flags
    environ: Mapping[str, str]
    sync_options: tuple[str, ...] = ()
    # Why it cannot be checked from this checkout.
    skipped: str = ""


@dataclass(frozen=True, slots=True)
class Shape:
    waves: int
    gates: list[str]


@dataclass(frozen=True, slots=True)
class Forecast:
    """What the plugin would make of an app."""

    changed: int
    shape: Shape
    errors_left: int


@dataclass(frozen=True, slots=True)
class Outcome:
    name: str
    source: str
    objects: int = 0
    references: int = 0
    findings: list[Record] = field(default_factory=list)
    silenced: int = 0
    shape: Shape | None = None
    # None also where the plugin would refuse the app.
    plugin: Forecast | None = None
    # Why it could not be rendered or read.
    failure: str = ""
    skipped: str = ""
    # The names of the Applications and ApplicationSets among its resources.
    children: list[str] = field(default_factory=list)

    @classmethod
    def blank(cls, target: Target) -> "Outcome":
        return cls(target.name, str(target.source or "-"), skipped=target.skipped)

    def count(self, severity: Severity) -> int:
        return sum(found.severity == severity.value for found in self.findings)


def examine(target: Target) -> Outcome:
    blank = Outcome.blank(target)
    if target.skipped:
        return blank
    try:
        app = load_traced(target.source, target.flags, target.environ)
        timeline = Timeline.as_written(app.graph)
        outcome = outcome_of(blank, app, timeline, check(app, timeline, target.sync_options))
        return replace(outcome, plugin=forecast_of(app))
    except AutowaveError as error:
        return replace(blank, failure=str(error))


def examine_all(targets: Sequence[Target], jobs: int, progress: Progress) -> list[Outcome]:
    """The outcomes, in the order of the targets."""
    outcomes = []
    for target, result in zip(targets, run_all(examine, targets, jobs, progress), strict=True):
        if isinstance(result, Crash):
            failure = f"its check ended with {result.cause}; check this app alone"
            result = replace(Outcome.blank(target), failure=failure)
        outcomes.append(result)
    return outcomes


def outcome_of(blank: Outcome, app: App, timeline: Timeline, findings: list[Finding]) -> Outcome:
    records = [record_of(finding) for finding in findings if not app.silences(finding)]
    return replace(
        blank,
        objects=len(app.graph.resources),
        references=len(app.graph.dependencies),
        findings=sorted(records, key=lambda found: (found.severity, found.file, found.line, found.message)),
        silenced=len(findings) - len(records),
        shape=_shape(timeline),
        children=[found.name for found in app.graph.resources if found.type in _CHILD_KINDS],
    )


def forecast_of(app: App) -> Forecast | None:
    plan = app.plan()
    if any(finding.severity is Severity.ERROR for finding in plan.findings):
        return None
    timeline = Timeline.of(app.graph, plan.steps)
    left = [found for found in order_findings(app.graph, timeline) if found.severity is Severity.ERROR]
    return Forecast(len(plan.edits), _shape(timeline), sum(not app.silences(found) for found in left))


def _shape(timeline: Timeline) -> Shape:
    names, waves = names_of(timeline.steps), timeline.waves()
    gates = sorted(
        timeline.gates,
        key=lambda resource: (not resource.is_active, timeline.steps[resource], names[resource]),
    )
    return Shape(len(waves), [names[resource] for resource in gates])
