"""Gathers the commands."""

from typing import Annotated

import typer

from cmp import __version__
from cmp.cli.adopt import adopt
from cmp.cli.check import check
from cmp.cli.explain import explain
from cmp.cli.fleet import fleet
from cmp.cli.generate import generate
from cmp.cli.graph import graph
from cmp.cli.output import emit

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog="Exit status: 0 done; 1 the order is wrong; 2 bad input, bad usage or a failed renderer.",
)


def _print_version(asked: bool) -> None:
    if asked:
        emit(f"argocd-autowave {__version__}\n")
        raise typer.Exit


@app.callback()
def _main(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Infer Argo CD sync waves from the references between your manifests."""


COMMANDS = [generate, check, explain, graph, adopt]
for command in COMMANDS:
    app.command()(command)
app.add_typer(fleet)
