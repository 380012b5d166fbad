"""`cmp fleet order`."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option

from cmp.cli.fleet.options import FleetGiven, exit_if_any_failed, with_fleet_options
from cmp.cli.output import emit_diff, tell
from cmp.config.options import OnConflict
from cmp.errors import InputError, OrderError

if TYPE_CHECKING:
    from cmp.fleet.model import Fleet
    from cmp.fleet.order import Proposal


@with_fleet_options
def order(
    given: FleetGiven,
    write: Annotated[bool, Option("--write", help="Change the files, and print no diff.")] = False,
    check: Annotated[bool, Option("--check", help="Exit 1 if the committed order is stale.")] = False,
    rolling_sync: Annotated[
        bool, Option("--rolling-sync", help="Give an ApplicationSet its first RollingSync steps.")
    ] = False,
    on_conflict: Annotated[
        OnConflict, Option(help="When waves that you wrote would break the first sync.")
    ] = OnConflict.FIX,
) -> None:
    """Print the diff that orders the Applications, or apply it. Exit 1 if a first sync would still fail."""
    from cmp.fleet.order import propose

    if write and check:
        raise InputError("--check only compares, and --write changes files; give one of them")
    fleet = given.see()
    proposal = propose(fleet, on_conflict, rolling_sync)
    has_failures = any(spot.is_failure for member in fleet.members.values() for spot in member.blind_spots)
    is_written = write and not has_failures
    if is_written:
        proposal.changes.apply()
    else:
        emit_diff(proposal.changes.diff())
    tell("\n".join(_report(fleet, proposal, is_written)))
    if write and has_failures:
        tell("error: no file was changed, as an app failed to render; mend it, or list it under leave-out")
    exit_if_any_failed(fleet)
    if proposal.is_stale if check else proposal.has_errors:
        raise Exit(OrderError.exit_status)


def _report(fleet: "Fleet", proposal: "Proposal", is_written: bool) -> Iterator[str]:
    from cmp.report.fleet.sight import failure_paragraphs, sight_summary
    from cmp.report.terminal import Pen, counted
    from cmp.terminal import printable

    for finding in proposal.findings:
        yield from (*finding.lines(), "")
    yield from failure_paragraphs(list(fleet.members.values()), Pen(colour=False))
    for name in proposal.new_rollouts:
        yield printable(
            f"note: RollingSync takes over the automated sync of the Applications of {name}, and works only "
            "where the ApplicationSet controller has progressive syncs enabled"
        )
    yield from sight_summary(fleet)
    files = proposal.changes.files
    if not files:
        yield "No file needs a change." if not proposal.is_stale else "No file was changed."
    elif is_written:
        yield from (printable(f"changed {file.name}") for file in files)
    else:
        yield f"{counted(len(files), 'file')} would change; --write does that."
