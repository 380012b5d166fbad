"""`cmp adopt`."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from cmp.cli.fleet.options import FleetGiven, with_fleet_options_but_roots
from cmp.config.options import Hooks, OnConflict, Policy
from cmp.config.parameters import parse_values
from cmp.errors import InputError
from cmp.limits import Limits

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
    from cmp.cli.adopting import print_file, print_pipe, switch_paths, switch_roots, write_or_show

    flags = {"policy": policy, "on-conflict": on_conflict, "hooks": hooks, "wave-offset": wave_offset}
    settings = {name: str(value) for name, value in parse_values(flags, lambda name: f"--{name}").items()}
    switch, paths = Switch(undo, settings, Limits.from_environment(os.environ)), paths or []
    if undo and (settings or umbrella):
        raise InputError("--undo removes the plugin and its parameters; drop the other flags")
    if umbrella and (fleet or any(map(_is_stream, paths))):
        raise InputError("--umbrella makes files for the Applications in files that you name; name those")
    if fleet:
        write_or_show(switch_roots(replace(given, roots=paths), switch), switch, write)
    elif not paths:
        raise InputError("no path is given; name a file of Applications, a folder, or a root with --fleet")
    elif any(map(_is_stream, paths)):
        if write or len(paths) > 1:
            raise InputError("a pipe cannot be rewritten in place; give it alone, and without --write")
        print_pipe(paths[0], switch)
    elif write or umbrella or len(paths) > 1 or os.path.isdir(paths[0]):  # noqa: PTH112
        write_or_show(switch_paths(given, paths, switch, umbrella), switch, write)
    else:
        print_file(given, paths[0], switch)


def _is_stream(path: Path) -> bool:
    return str(path) == "-" or (os.path.exists(path) and not path.is_file() and not path.is_dir())  # noqa: PTH110
