"""Loads an app, orders it and prints the result: the work of `generate`, apart from its command line."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from cmp.argocd.annotations import WAVE
from cmp.argocd.misreadings import misreadings
from cmp.cli.output import tell
from cmp.config import Flags
from cmp.errors import OrderError
from cmp.model.finding import Code, Finding, Severity
from cmp.pipeline import App, load
from cmp.plan.model import Plan
from cmp.yamlio.read import Stream
from cmp.yamlio.write import write


class Ordered(NamedTuple):
    app: App
    plan: Plan
    # The text to edit. A KRM function infers from copies of its manifests, which `app` then holds.
    stream: Stream

    def manifests(self) -> str:
        originals = dict(zip(self.app.stream.manifests, self.stream.manifests, strict=True))
        edits = {originals[resource.manifest]: edit for resource, edit in self.plan.edits.items()}
        return write(self.stream, edits)


def order(source: Path | None, flags: Flags, environ: Mapping[str, str]) -> Ordered:
    app = load(source, flags, environ)
    stream = app.stream
    if stream.is_resource_list:
        from cmp.cli.function import as_function

        app = as_function(stream, source, flags, environ)
    return Ordered(app, accepted_plan(app), stream)


def accepted_plan(app: App) -> Plan:
    """Prints the warnings, and raises if there is an error."""
    plan = app.plan()
    if findings := [*_misreadings(app, plan), *plan.findings]:
        _report(findings)
    return plan


def _report(findings: list[Finding]) -> None:
    from cmp.model.records import as_text

    for finding in findings:
        if finding.severity is Severity.WARNING:
            tell(as_text(finding))
    if errors := [as_text(finding) for finding in findings if finding.severity is Severity.ERROR]:
        raise OrderError("\n\n".join(["no order satisfies this app", *errors]))


def _misreadings(app: App, plan: Plan) -> Iterator[Finding]:
    for resource in (*app.graph.resources, *app.graph.outside):
        for finding in misreadings(resource):
            if not (app.silences(finding) or _is_mended(finding, plan)):
                yield finding


def _is_mended(finding: Finding, plan: Plan) -> bool:
    """The plan puts a wave that is a bare number in quotes, so it means what its author meant."""
    (resource,) = finding.resources
    is_number = type(resource.annotations.get(WAVE)) is int
    return finding.code is Code.UNQUOTED_WAVE and is_number and WAVE in plan.edits.get(resource, ())
