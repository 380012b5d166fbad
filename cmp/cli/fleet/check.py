"""`cmp fleet check`."""

import os
from collections import Counter
from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from cmp.cli.check import Format
from cmp.cli.fleet.options import FleetGiven, with_fleet_options
from cmp.cli.output import emit, tell
from cmp.limits import Limits


@with_fleet_options
def check(
    given: FleetGiven,
    format: Annotated[Format, Option(help="How to write the findings.")] = Format.TEXT,
    strict: Annotated[bool, Option("--strict", help="Fail on warnings, and on what was not seen.")] = False,
    baseline: Annotated[
        Path | None,
        Option(metavar="FILE", help="Accepted findings. Default: .autowave-baseline.yaml, if it is there."),
    ] = None,
    update_baseline: Annotated[
        bool, Option("--update-baseline", help="Accept today's findings, by writing the baseline file.")
    ] = False,
) -> None:
    """Judge each app and the order between them, and exit 1 if a first sync would fail or hang."""
    from cmp.fleet.baseline import read_baseline, write_baseline
    from cmp.fleet.verdict import Verdict
    from cmp.report.fleet import write_check

    verdict = Verdict.of(given.see())
    file = baseline or verdict.fleet.baseline
    if update_baseline:
        write_baseline(file, Counter(verdict.identities()))
        tell(f"wrote {file}")
    if baseline or os.path.lexists(file):
        accepted = read_baseline(file, Limits.from_environment(os.environ))
        if stale := (accepted - Counter(verdict.identities())).total():
            tell(f"note: {file} is out of date in {stale} of its entries; --update-baseline rewrites it")
        verdict = verdict.accepting(accepted)
    emit(write_check(verdict.fleet, verdict.order, format))
    if verdict.has_checked_nothing:
        tell("error: no app could be checked; the report says why of each")
    raise Exit(verdict.exit_status(strict=strict))
