"""The ways in which `cmp adopt` runs: on a pipe, on one file that it prints, on paths, and on a fleet."""

import os
import shutil
from pathlib import Path

from cmp.adopt.charts import needs_rendering
from cmp.adopt.checkout import Checkout
from cmp.adopt.files import switch_files
from cmp.adopt.paths import ChartOptions, root_of, select
from cmp.adopt.results import Adoption, Result, State, Switch
from cmp.adopt.stream import rewrite_stream, without_checkout
from cmp.cli.fleet.options import FleetGiven
from cmp.cli.output import emit, emit_diff, tell
from cmp.errors import InputError
from cmp.fleet.roots import helm_block
from cmp.render import read_bytes
from cmp.render.bounded import os_errors_explained
from cmp.render.repository import real_path
from cmp.report.adoption import refusal_lines, report_lines, warning_lines
from cmp.sources import Sources


def print_pipe(path: Path, switch: Switch) -> None:
    chunk = read_bytes(None if str(path) == "-" else path, switch.limits)
    _print(chunk.name, *rewrite_stream(chunk, switch, without_checkout(os.environ)), switch)


def print_file(given: FleetGiven, path: Path, switch: Switch) -> None:
    """Plain YAML needs no other program, and no look at the whole checkout."""
    root, chunk = root_of([path]), read_bytes(path, switch.limits)
    if needs_rendering(real_path(path), chunk.data, switch.limits):
        adoption = switch_paths(given, [path], switch, None)
        [data] = [file.after or b"" for file in adoption.changes.files] or [chunk.data]
        _print(chunk.name, data.decode(errors="surrogateescape"), adoption.results, switch)
    else:
        checkout = Checkout(given.sources(root) if shutil.which("git") else Sources(root))
        with os_errors_explained(path):
            written, results = rewrite_stream(chunk, switch, checkout.prepare_and_warn)
        _print(chunk.name, written, results, switch)


def switch_paths(given: FleetGiven, paths: list[Path], switch: Switch, umbrella: Path | None) -> Adoption:
    """A file that is named has to be switched whole. In a folder, what cannot be is reported and left."""
    root, chart = root_of(paths), given.root(paths[0])
    if umbrella and not real_path(umbrella).is_relative_to(root):
        raise InputError(f"{umbrella} is outside the checkout; give --umbrella a folder inside {root}")
    checkout = Checkout(given.sources(root), umbrella and real_path(umbrella), renders_sources=True)
    options = ChartOptions(helm_block(chart), chart.release_name, chart.namespace)
    with os_errors_explained(paths[0]):
        adoption = switch_files(select(paths, checkout, options), checkout, switch)
    for file in filter(Path.is_file, paths):
        own = [each for each in adoption.results if real_path(each.subject.location.file) == real_path(file)]
        _require_all(str(file), own if len(paths) > 1 else adoption.results, switch)
    if all(result.state is State.REFUSED for result in adoption.results):
        _require_all(str(paths[0]), adoption.results, switch)
    return adoption


def switch_roots(given: FleetGiven, switch: Switch) -> Adoption:
    from cmp.fleet.adoption import switch_fleet
    from cmp.fleet.examine import Extras

    seen = given.look(Extras(trial=None if switch.undo else switch))
    with os_errors_explained(seen.fleet.checkout):
        return switch_fleet(seen, switch)


def write_or_show(adoption: Adoption, switch: Switch, write: bool) -> None:
    if write:
        adoption.changes.apply()
    else:
        emit_diff(adoption.changes.diff())
    tell("\n".join(report_lines(adoption, switch, write)))


def _print(name: str, written: str, results: list[Result], switch: Switch) -> None:
    _require_all(name, results, switch)
    emit(written)
    for line in warning_lines(results):
        tell(line)


def _require_all(name: str, results: list[Result], switch: Switch) -> None:
    if not results:
        raise InputError(f"{name} holds no Argo CD Application or ApplicationSet; name a manifest of one")
    if refusals := "\n".join(refusal_lines(results, switch)):
        raise InputError(refusals)
