"""`cmp fleet explain`."""

from typing import Annotated

from typer import Option

from cmp.cli.explain import Format
from cmp.cli.fleet.options import FleetGiven, exit_if_any_failed, with_fleet_options
from cmp.cli.output import emit


@with_fleet_options
def explain(
    given: FleetGiven,
    app: Annotated[str | None, Option(metavar="NAME", help="Explain one Application.")] = None,
    unfolded: Annotated[bool, Option("--all", help="List everything, however long.")] = False,
    format: Annotated[Format, Option(help="How to write the explanation.")] = Format.TEXT,
) -> None:
    """Show who waits for whom and why, what nobody provides, and what could not be seen."""
    from cmp.fleet.verdict import Verdict
    from cmp.report.fleet import write_explain

    verdict = Verdict.of(given.see())
    emit(write_explain(verdict.fleet, verdict.order, format, app, unfolded))
    exit_if_any_failed(verdict.fleet)
