"""`cmp explain`."""

from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

from typer import Option

from cmp.cli.generate import accepted_plan
from cmp.cli.options import Given, Source, path_of, with_shared_options
from cmp.cli.output import emit

if TYPE_CHECKING:
    from cmp.report.story import Story


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"


@with_shared_options
def explain(
    given: Given,
    source: Source = ".",
    wanted: Annotated[
        str | None, Option("--object", metavar="KIND/NAME", help="Show what fixes this resource's wave.")
    ] = None,
    format: Annotated[Format, Option(help="How to write it.")] = Format.TEXT,
    unfolded: Annotated[bool, Option("--all", help="List every resource.")] = False,
) -> None:
    """Show the sync as Argo CD will run it: each wave, what is awaited there, and what moved."""
    from cmp.model.naming import find
    from cmp.report.explanation import one_object, overview
    from cmp.report.terminal import Pen, as_json

    story, pen = story_of(given, source), Pen.for_stdout()
    resources = [] if wanted is None else find(wanted, story.names)
    if format is Format.JSON:
        emit(as_json(story.chains_data(resources) if resources else story.as_data()))
    else:
        parts = [one_object(story, resource, pen) for resource in resources] or [
            overview(story, pen, unfolded=unfolded)
        ]
        emit("\n\n".join("\n".join(lines) for lines in parts) + "\n")


def story_of(given: Given, source: str) -> "Story":
    from cmp.report.story import Story
    from cmp.tracing import load_traced

    app = load_traced(path_of(source), given.flags, given.environ())
    return Story(app.graph, accepted_plan(app))
