"""`cmp adopt`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from cmp.cli.output import emit
from cmp.limits import Limits


def adopt(
    file: Annotated[
        str,
        typer.Argument(metavar="FILE", help="Manifests of Applications or ApplicationSets, or - for stdin."),
    ],
    undo: Annotated[
        bool, typer.Option("--undo", help="Go back from the plugin to native rendering.")
    ] = False,
) -> None:
    """Print an Application or ApplicationSet rewritten to use the plugin.

    Its helm, kustomize or directory block becomes the plugin parameter of that name, comments included.
    Other objects pass through, and the file itself is not changed.
    """
    from cmp import adopt as adoption
    from cmp.render import read_bytes

    limits = Limits.from_environment(os.environ)
    chunk = read_bytes(None if file == "-" else Path(file), limits)
    emit(adoption.adopt(chunk.data, chunk.name, undo=undo, limits=limits))
