"""`cmp generate`."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Annotated

from typer import Option

from cmp.argocd.annotations import WAVE
from cmp.argocd.misreadings import misreadings
from cmp.cli.options import Given, Source, path_of, with_shared_options
from cmp.cli.output import emit, tell
from cmp.errors import InputError, OrderError
from cmp.model.finding import Code, Finding, Severity
from cmp.model.records import as_text
from cmp.pipeline import App
from cmp.plan.model import Plan
from cmp.yamlio.write import write


class Output(StrEnum):
    MANIFESTS = "manifests"
    KUSTOMIZE = "kustomize"


@with_shared_options
def generate(
    given: Given,
    source: Source = ".",
    diff: Annotated[bool, Option("--diff", help="Show only what would change.")] = False,
    output: Annotated[
        Output, Option(help="The manifests, or the edits as a Kustomize component.")
    ] = Output.MANIFESTS,
) -> None:
    """Render an app, and print its manifests with sync waves."""
    if diff and output is not Output.MANIFESTS:
        raise InputError("--diff and --output each choose what is printed; give one of them")
    app = given.load(source)
    stream = app.stream
    if stream.is_resource_list:
        from cmp.cli.function import as_function

        app = as_function(stream, path_of(source), given)
    plan = accepted_plan(app)
    if diff:
        from cmp.report.diff import write_diff

        emit(write_diff(plan))
    elif output is Output.KUSTOMIZE:
        from cmp.report.component import write_component

        emit(write_component(app.graph.resources, plan.edits))
    else:
        # A function infers from copies of the manifests.
        originals = dict(zip(app.stream.manifests, stream.manifests, strict=True))
        emit(write(stream, {originals[resource.manifest]: edit for resource, edit in plan.edits.items()}))


def accepted_plan(app: App) -> Plan:
    """Prints the warnings, and raises if there is an error."""
    plan = app.plan()
    findings = [*_misreadings(app, plan), *plan.findings]
    blocks = {
        severity: [as_text(found) for found in findings if found.severity is severity]
        for severity in Severity
    }
    for block in blocks[Severity.WARNING]:
        tell(block)
    if blocks[Severity.ERROR]:
        raise OrderError("\n\n".join(["no order satisfies this app", *blocks[Severity.ERROR]]))
    return plan


def _misreadings(app: App, plan: Plan) -> Iterator[Finding]:
    for resource in (*app.graph.resources, *app.graph.outside):
        # The plan puts an unquoted number in quotes, so it means what its author meant.
        is_mended = type(resource.annotations.get(WAVE)) is int and WAVE in plan.edits.get(resource, ())
        for finding in misreadings(resource):
            if not (app.silences(finding) or (is_mended and finding.code is Code.UNQUOTED_WAVE)):
                yield finding
