"""`cmp fleet graph`."""

from typing import Annotated

from typer import Option

from cmp.cli.fleet.options import FleetGiven, exit_if_any_failed, with_fleet_options
from cmp.cli.graph import Format
from cmp.cli.output import emit


@with_fleet_options
def graph(
    given: FleetGiven,
    format: Annotated[Format, Option(help="How to write the graph.")] = Format.MERMAID,
    unfolded: Annotated[bool, Option("--all", help="Draw every Application and every arrow.")] = False,
) -> None:
    """Draw the Applications in the order of their sync, with the dependencies between them."""
    from cmp.fleet.verdict import Verdict
    from cmp.report.fleet import write_graph
    from cmp.report.page import drawing_of

    verdict = Verdict.of(given.see(drawing_of if format is Format.HTML else None))
    emit(write_graph(verdict.fleet, verdict.order, format, unfolded))
    exit_if_any_failed(verdict.fleet)
