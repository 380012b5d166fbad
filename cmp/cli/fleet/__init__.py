"""`cmp fleet`: gathers the commands for a whole repository."""

import typer

from cmp.cli.fleet.check import check
from cmp.cli.fleet.explain import explain
from cmp.cli.fleet.graph import graph
from cmp.cli.fleet.order import order

fleet = typer.Typer(
    name="fleet",
    no_args_is_help=True,
    help="Check and order all the Applications that one root leads to.",
    epilog="Exit status: 0 done; 1 a first sync would fail or hang; 2 bad input, or an app failed to render.",
)

for command in (check, order, explain, graph):
    fleet.command()(command)
