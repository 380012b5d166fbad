"""`cmp check`."""

import os
from dataclasses import replace
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from cmp.cli.options import Given, path_of, with_shared_options
from cmp.cli.output import emit, tell
from cmp.errors import InputError, OrderError
from cmp.model.finding import Severity

if TYPE_CHECKING:
    from cmp.check.outcome import Outcome, Target


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    SARIF = "sarif"
    GITHUB = "github"


@with_shared_options
def check(
    given: Given,
    sources: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[SOURCE]...",
            help="Folders, files, folders of Applications, or - for standard input. Default: this folder.",
        ),
    ] = None,
    format: Annotated[Format, typer.Option(help="How to write the findings.")] = Format.TEXT,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings and skipped apps too.")] = False,
    jobs: Annotated[
        int | None,
        typer.Option("--jobs", "-j", min=1, metavar="N", help="Apps at once. Default: one for each core."),
    ] = None,
) -> None:
    """Judge manifests as they stand, and exit 1 if a sync would fail or hang.

    For several apps, it ends with a table of what the plugin would change in each.
    """
    from cmp.check.outcome import examine, examine_all
    from cmp.check.workers import usable_cores
    from cmp.cli.progress import progress_bar
    from cmp.report.verdicts import write_verdicts

    targets = _targets(given, sources or [])
    if len(targets) == 1:
        outcomes = [examine(targets[0])]
        if outcomes[0].failure:
            raise InputError(outcomes[0].failure)
    else:
        with progress_bar("Checking") as progress:
            outcomes = examine_all(targets, jobs or usable_cores(), progress)
    emit(write_verdicts(outcomes, format))

    _tell_of_unchecked_children(outcomes)
    if all(outcome.skipped for outcome in outcomes):
        tell("no app could be checked; run this in a checkout of the repository that the Applications name")
        raise typer.Exit(InputError.exit_status)
    if any(outcome.failure for outcome in outcomes):
        raise typer.Exit(InputError.exit_status)
    fatal = list(Severity) if strict else [Severity.ERROR]
    if any(outcome.count(severity) for outcome in outcomes for severity in fatal):
        raise typer.Exit(OrderError.exit_status)
    if strict and any(outcome.skipped for outcome in outcomes):
        raise typer.Exit(InputError.exit_status)


def _tell_of_unchecked_children(outcomes: list["Outcome"]) -> None:
    # An app with several sources has the path of each after its name.
    checked = {outcome.name.partition(":")[0] for outcome in outcomes if not outcome.skipped}
    unchecked = {name for outcome in outcomes for name in outcome.children} - checked
    unchecked |= {outcome.name for outcome in outcomes if outcome.skipped}
    if unchecked:
        from cmp.report.terminal import some_of

        tell(
            f"note: not checked: {some_of(sorted(unchecked), 3)}; `cmp fleet check` follows every Application"
        )


def _targets(given: Given, sources: list[str]) -> list["Target"]:
    from cmp.check.targets import application_targets, source_targets

    if given.application is None:
        if "-" in sources and len(sources) > 1:
            raise InputError("standard input cannot be one of several sources; save it to a file first")
        return list(source_targets(sources or ["."], given.flags, os.environ))
    if not sources:
        return application_targets(given.application, given.flags, os.environ)
    if len(sources) > 1:
        raise InputError("an Application describes one source; name one, or none to follow its path")
    environ = given.environ()
    described = application_targets(given.application, given.flags, environ)[0]
    return [replace(described, source=path_of(sources[0]), skipped="")]
