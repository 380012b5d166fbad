"""Renders a chart, with the dependencies that it does not carry taken from the cache.

A dependency that cannot be pulled is replaced by an empty chart, so that the rest still renders.
"""

import json
import os
import re
import tarfile
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from cmp.fields import sequence, text
from cmp.render.blocks import Helm
from cmp.render.bounded import read_file
from cmp.render.directory import confine_links
from cmp.render.helm.template import template_command
from cmp.render.job import Job, parse_mapping
from cmp.render.process.runner import RendererError, Runner
from cmp.render.request import NativeOptions
from cmp.sources.charts import pull_chart, remote_schemas
from cmp.sources.network import Network
from cmp.sources.outcome import Unseen, UnseenError
from cmp.sources.workspace import Workspace

_MOST_TEMPLATES_LEFT_OUT = 8
# Not an "execution error", which is the chart's own `fail` or `required`.
_FAILED_TEMPLATE = re.compile(
    r"^Error: (?:template: |YAML parse error on )?[^/\s]+/((?:charts/\S+/)?templates/[^\s:]+):", re.M
)
_LINK_NOTICE = re.compile(r"^.*found symbolic link in path.*\n?", re.M)


@dataclass(frozen=True, slots=True)
class _Dependency:
    name: str
    version: str
    repository: str


def render_chart(
    job: Job, options: Helm, shorthands: NativeOptions, network: Network
) -> tuple[bytes, list[Unseen]]:
    """Helm's output, and what is missing from it."""
    workspace = Workspace()
    missing: dict[bytes, Unseen] = {}
    lacking, charts = _lacking_dependencies(job), [job.repository.folder]
    for number, dependency in enumerate(lacking):
        place = job.repository.folder / "charts" / f"dependency-{number}"
        try:
            charts.append(_add_dependency(workspace, place, dependency, job, network))
        except UnseenError as error:
            missing[_add_stand_in(workspace, place, dependency)] = error.unseen

    # A schema may ask for the default values of a dependency that is missing.
    if missing or (network.cache.offline and any(map(remote_schemas, charts))):
        options = replace(options, skip_schema_validation=True)
    # The user's Helm stands for Argo CD's, whichever that is.
    if options.version == "v4":
        options = replace(options, version="")

    with job.runner() as runner:
        command = template_command(job, options, shorthands, runner)
        if not lacking:
            return runner.run("helm template", command, job.repository.folder), []
        workspace.linked[job.repository.folder] = job.repository.folder
        if missing:
            return _render_in_part(job, command, workspace, missing, runner)
        return _run(job, command, workspace, runner), []


def _lacking_dependencies(job: Job) -> list[_Dependency]:
    """At the versions of the lock file, from which `helm dependency build` would take them."""
    declared = _listed(job, "Chart.yaml") or _listed(job, "requirements.yaml")
    if not declared:
        return []
    locked = _listed(job, "Chart.lock") or _listed(job, "requirements.lock")
    if [dependency.name for dependency in locked] == [dependency.name for dependency in declared]:
        declared = locked
    carried = set(_carried_names(job))
    return [found for found in dict.fromkeys(declared) if found.repository and found.name not in carried]


def _listed(job: Job, file: str) -> list[_Dependency]:
    return [
        _Dependency(text(entry, "name"), str(entry.get("version") or ""), text(entry, "repository"))
        for entry in sequence(job.read_mapping(file), "dependencies")
        if isinstance(entry, dict)
    ]


def _carried_names(job: Job) -> Iterator[str]:
    for path in job.repository.folder.glob("charts/*"):
        if path.is_dir():
            yield text(job.read_mapping(f"charts/{path.name}/Chart.yaml"), "name")
        elif path.suffix == ".tgz":
            # Helm has the better message for a broken archive.
            with suppress(tarfile.TarError, EOFError):
                yield _name_in_archive(
                    job.repository.regular_file(path, str(job.folder / "charts" / path.name)), job
                )


def _name_in_archive(archive: Path, job: Job) -> str:
    with tarfile.open(archive) as members:
        for member in filter(tarfile.TarInfo.isfile, members):
            if Path(member.name).parts[1:] == ("Chart.yaml",) and (file := members.extractfile(member)):
                return text(parse_mapping(file.read(job.limits.max_bytes), archive.name, job.limits), "name")
    return ""


def _add_dependency(
    workspace: Workspace, place: Path, dependency: _Dependency, job: Job, network: Network
) -> Path:
    """Returns the folder of its files."""
    if dependency.repository.startswith("file://"):
        path = Path(os.path.normpath(job.repository.folder / dependency.repository.removeprefix("file://")))
        job.repository.regular_file(path / "Chart.yaml", f"{dependency.repository}/Chart.yaml")
        confine_links(job, path)
        workspace.linked[place] = path
        return path
    chart = pull_chart(network, dependency.repository, dependency.name, dependency.version)
    workspace.linked[place.with_suffix(".tgz")] = chart.archive
    return chart.folder


def _add_stand_in(workspace: Workspace, place: Path, dependency: _Dependency) -> bytes:
    """Returns the comment that it renders, unless a condition or a tag switches it off."""
    metadata = {"apiVersion": "v2", "name": dependency.name, "version": _version_within(dependency.version)}
    comment = f"# {place.name} was not pulled.".encode()
    workspace.written[place / "Chart.yaml"] = json.dumps(metadata).encode()
    workspace.written[place / "templates/stand-in.yaml"] = comment
    return comment


def _version_within(wanted: str) -> str:
    """Helm applies a dependency's alias and condition only to a chart whose version fits."""
    if not (bound := re.search(r"(<|>(?!=))?[= v]*(\d+)(?:\.(\d+))?(?:\.(\d+))?(-[\w.-]+)?", wanted)):
        return "0.0.0"
    sign, major, minor, patch, prerelease = bound.groups()
    if sign == "<":
        return "0.0.0"
    numbers = [int(number) for number in (major, minor, patch) if number]
    if sign == ">":
        numbers[-1] += 1
    return ".".join(map(str, [*numbers, 0, 0][:3])) + (prerelease or "")


def _render_in_part(
    job: Job, command: list[str], workspace: Workspace, missing: dict[bytes, Unseen], runner: Runner
) -> tuple[bytes, list[Unseen]]:
    """Leaves out each template that fails, as one does that uses a dependency's helpers or defaults."""
    left_out: list[str] = []
    while len(left_out) <= _MOST_TEMPLATES_LEFT_OUT:
        try:
            output = _run(job, command, workspace, runner)
        except RendererError as error:
            failed = _FAILED_TEMPLATE.search(str(error))
            if not failed and not left_out:
                raise
            if not failed or failed[1] in left_out:
                break
            left_out.append(failed[1])
            _ignore(workspace, job, left_out)
            continue
        if left_out:
            # Even a dependency that is switched off may be the one whose helpers were wanted.
            return output, [_costing(unseen, left_out) for unseen in missing.values()]
        return output, [unseen for comment, unseen in missing.items() if comment in output]
    return b"", list(missing.values())


def _ignore(workspace: Workspace, job: Job, templates: list[str]) -> None:
    file = job.repository.folder / ".helmignore"
    own = read_file(file, job.limits) if file.is_file() else b""
    workspace.written[file] = b"\n".join([own, *map(str.encode, templates)])


def _costing(unseen: Unseen, templates: list[str]) -> Unseen:
    return replace(unseen, reason=f"{unseen.reason} (and {', '.join(templates)} cannot render)")


def _run(job: Job, command: list[str], workspace: Workspace, runner: Runner) -> bytes:
    try:
        return runner.run("helm template", command, workspace.build(runner.scratch, job.repository.folder))
    except RendererError as error:
        raise RendererError(_LINK_NOTICE.sub("", str(error))) from None
