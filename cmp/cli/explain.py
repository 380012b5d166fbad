"""`cmp explain`."""

from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

from typer import Option

from cmp.cli.options import Given, Source, path_of, with_shared_options
from cmp.cli.ordered import accepted_plan
from cmp.cli.output import emit

if TYPE_CHECKING:
    from cmp.report.plan_view import PlanView


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"


@with_shared_options
def explain(
    given: Given,
    source: Source = ".",
    wanted: Annotated[
        str | None, Option("--object", metavar="KIND/NAME", help="Show why this resource is in its wave.")
    ] = None,
    format: Annotated[Format, Option(help="How to write it.")] = Format.TEXT,
    unfolded: Annotated[bool, Option("--all", help="List every resource.")] = False,
) -> None:
    """Show the sync with the plugin's waves: each wave, what is awaited there, and what moved."""
    from cmp.model.naming import find
    from cmp.report.explanation import one_resource, overview
    from cmp.report.plan_data import chains_data, overview_data
    from cmp.report.terminal import Pen, as_json, as_lines

    view, pen = view_of(given, source), Pen.for_stdout()
    if wanted is None and format is Format.JSON:
        emit(as_json(overview_data(view)))
    elif wanted is None:
        emit(as_lines(overview(view, pen, unfolded=unfolded)))
    elif format is Format.JSON:
        emit(as_json(chains_data(view, find(wanted, view.names))))
    else:
        emit("\n".join(as_lines(one_resource(view, found, pen)) for found in find(wanted, view.names)))


def view_of(given: Given, source: str) -> "PlanView":
    from cmp.report.plan_view import PlanView
    from cmp.tracing import load_traced

    app = load_traced(path_of(source), given.flags, given.environ())
    return PlanView(app.graph, accepted_plan(app))
