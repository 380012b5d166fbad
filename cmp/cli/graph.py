"""`cmp graph`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Option

from cmp.cli.explain import view_of
from cmp.cli.options import Given, Source, with_shared_options
from cmp.cli.output import emit


class Format(StrEnum):
    MERMAID = "mermaid"
    DOT = "dot"
    JSON = "json"
    HTML = "html"


@with_shared_options
def graph(
    given: Given,
    source: Source = ".",
    format: Annotated[Format, Option(help="How to write it.")] = Format.MERMAID,
    unfolded: Annotated[bool, Option("--all", help="Draw every resource and every arrow.")] = False,
) -> None:
    """Draw the waves, and the references that decide them."""
    from cmp.report.diagrams import dot, mermaid
    from cmp.report.page import app_page
    from cmp.report.picture import draw
    from cmp.report.plan_data import graph_data
    from cmp.report.terminal import as_json, as_lines

    view = view_of(given, source)
    if format is Format.JSON:
        emit(as_json(graph_data(view)))
        return
    picture = draw(view, unfolded=unfolded)
    if format is Format.HTML:
        emit(app_page("standard input" if source == "-" else Path(source).resolve().name, view, picture))
    elif format is Format.DOT:
        emit(as_lines(dot(picture)))
    else:
        emit(as_lines(mermaid(picture)))
