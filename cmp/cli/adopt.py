"""`cmp adopt`."""

import os
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from cmp.cli.fleet.options import FleetGiven, with_fleet_options_but_roots
from cmp.cli.output import emit, emit_diff, tell
from cmp.config.options import Hooks, OnConflict, Policy
from cmp.config.parameters import parse_values
from cmp.errors import InputError
from cmp.limits import Limits

if TYPE_CHECKING:
    from cmp.adopt.results import Adoption, Result, Switch

_PATHS_HELP = "Files of Applications or ApplicationSets, folders to search, or - for standard input."


def _parameter(text: str, metavar: str | None = None) -> Any:
    return Option(help=text, metavar=metavar, show_default=False, rich_help_panel="Plugin parameters")


@with_fleet_options_but_roots
def adopt(
    given: FleetGiven,
    paths: Annotated[
        list[Path] | None, Argument(metavar="PATH...", help=_PATHS_HELP, show_default=False)
    ] = None,
    write: Annotated[bool, Option("--write", help="Change the files, and print no diff.")] = False,
    undo: Annotated[bool, Option("--undo", help="Go back from the plugin to native rendering.")] = False,
    fleet: Annotated[
        bool, Option("--fleet", help="The paths are roots: adopt the apps below that the plugin would help.")
    ] = False,
    umbrella: Annotated[
        Path | None, Option(help="Give an app with $values a chart in this folder.", metavar="FOLDER")
    ] = None,
    policy: Annotated[Policy | None, _parameter("How freely to add waves.")] = None,
    on_conflict: Annotated[OnConflict | None, _parameter("When pins contradict a dependency.")] = None,
    hooks: Annotated[Hooks | None, _parameter("For a hook in the wrong phase.")] = None,
    wave_offset: Annotated[int | None, _parameter("Add N to every wave, pins included.", "N")] = None,
) -> None:
    """Rewrite Applications and ApplicationSets to use the plugin.

    A helm, kustomize or directory block becomes the plugin parameter of that name, comments included.
    Without --write it prints a diff or, for a single file, the rewritten file.
    """
    from cmp.adopt.results import Switch

    flags = {"policy": policy, "on-conflict": on_conflict, "hooks": hooks, "wave-offset": wave_offset}
    settings = {name: str(value) for name, value in parse_values(flags, lambda name: f"--{name}").items()}
    switch, paths = Switch(undo, settings, Limits.from_environment(os.environ)), paths or []
    if undo and (settings or umbrella):
        raise InputError("--undo removes the plugin and its parameters; drop the other flags")
    if umbrella and (fleet or any(map(_is_stream, paths))):
        raise InputError("--umbrella makes files for the Applications in files that you name; name those")
    if fleet:
        _finish(_switch_fleet(replace(given, roots=paths), switch), switch, write)
    elif not paths:
        raise InputError("no path is given; name a file of Applications, a folder, or a root with --fleet")
    elif any(map(_is_stream, paths)):
        if write or len(paths) > 1:
            raise InputError("a pipe cannot be rewritten in place; give it alone, and without --write")
        _print_stream(paths[0], switch)
    else:
        _switch_paths(given, paths, switch, write, umbrella)


def _is_stream(path: Path) -> bool:
    return str(path) == "-" or (os.path.exists(path) and not path.is_file() and not path.is_dir())  # noqa: PTH110


def _print_stream(path: Path, switch: "Switch") -> None:
    from cmp.adopt.stream import rewrite_stream
    from cmp.render import read_bytes

    chunk = read_bytes(None if str(path) == "-" else path, switch.limits)
    _print_file(chunk.name, *rewrite_stream(chunk, switch, os.environ), switch)


def _print_file(name: str, written: str, results: "list[Result]", switch: "Switch") -> None:
    from cmp.report.adoption import warning_lines

    _require_all(name, results, switch)
    emit(written)
    for line in warning_lines(results):
        tell(line)


def _require_all(name: str, results: "list[Result]", switch: "Switch") -> None:
    from cmp.report.adoption import refusal_lines

    if not results:
        raise InputError(f"{name} holds no Argo CD Application or ApplicationSet; name a manifest of one")
    if refusals := "\n".join(refusal_lines(results, switch)):
        raise InputError(refusals)


def _switch_paths(
    given: FleetGiven, paths: list[Path], switch: "Switch", write: bool, umbrella: Path | None
) -> None:
    """A file that is named has to be switched whole. In a folder, what cannot be is reported and left."""
    from cmp.adopt.checkout import Checkout
    from cmp.adopt.files import switch_files
    from cmp.adopt.paths import ChartOptions, root_of, select
    from cmp.adopt.results import State
    from cmp.fleet.roots import helm_block
    from cmp.render.bounded import os_errors_explained
    from cmp.render.repository import real_path

    root, chart = root_of(paths), given.root(paths[0])
    if umbrella and not real_path(umbrella).is_relative_to(root):
        raise InputError(f"{umbrella} is outside the checkout; give --umbrella a folder inside {root}")
    checkout = Checkout(given.sources(root), umbrella and real_path(umbrella))
    options = ChartOptions(helm_block(chart), chart.release_name, chart.namespace)
    with os_errors_explained(paths[0]):
        adoption = switch_files(select(paths, checkout, options), checkout, switch)
    for file in filter(Path.is_file, paths):
        own = [each for each in adoption.results if real_path(each.subject.location.file) == real_path(file)]
        _require_all(str(file), own if len(paths) > 1 else adoption.results, switch)
    if all(result.state is State.REFUSED for result in adoption.results):
        _require_all(str(paths[0]), adoption.results, switch)
    if write or umbrella or len(paths) > 1 or paths[0].is_dir():
        _finish(adoption, switch, write)
    else:
        [data] = [file.after or b"" for file in adoption.changes.files] or [paths[0].read_bytes()]
        _print_file(str(paths[0]), data.decode(errors="surrogateescape"), adoption.results, switch)


def _switch_fleet(given: FleetGiven, switch: "Switch") -> "Adoption":
    from cmp.fleet.adoption import switch_fleet
    from cmp.fleet.examine import Extras
    from cmp.render.bounded import os_errors_explained

    seen = given.look(Extras(trial=None if switch.undo else switch))
    with os_errors_explained(seen.fleet.checkout):
        return switch_fleet(seen, switch)


def _finish(adoption: "Adoption", switch: "Switch", write: bool) -> None:
    from cmp.report.adoption import report_lines

    if write:
        adoption.changes.apply()
    else:
        emit_diff(adoption.changes.diff())
    tell("\n".join(report_lines(adoption, switch, write)))
