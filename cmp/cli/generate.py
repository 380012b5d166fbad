"""`cmp generate`."""

from enum import StrEnum
from typing import Annotated

from typer import Option

from cmp.cli.options import Given, Source, path_of, with_shared_options
from cmp.cli.ordered import order
from cmp.cli.output import emit
from cmp.errors import InputError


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
    ordered = order(path_of(source), given.flags, given.environ())
    if diff:
        from cmp.report.diff import write_diff

        emit(write_diff(ordered.plan))
    elif output is Output.KUSTOMIZE:
        from cmp.report.component import write_component

        emit(write_component(ordered.app.graph.resources, ordered.plan.edits))
    else:
        emit(ordered.manifests())
