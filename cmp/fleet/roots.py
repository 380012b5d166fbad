"""Reads the roots: files, folders of Applications, and the charts and Kustomizations that render some."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from cmp.applicationset import Cluster, cluster_of
from cmp.argocd.application import is_partial
from cmp.errors import InputError
from cmp.fields import Json
from cmp.fleet.contents import Contents, contents_of, is_member, member_of, producer_of_file, rendered_members
from cmp.fleet.marks import blind_spots_of
from cmp.fleet.model import BlindSpot, Kind, Member, Origin, Producer, Sight
from cmp.limits import Limits
from cmp.render import RenderRequest, read_bytes, render
from cmp.render.bounded import searchable
from cmp.render.options import KUSTOMIZATION_NAMES
from cmp.render.repository import real_path
from cmp.sources import Sources
from cmp.tracing import traced
from cmp.yamlio.manifest import Location
from cmp.yamlio.read import Stream, read

STANDARD_INPUT = Path("-")
_OF_INTEREST = re.compile(rb"""(?i)kind["']?\s*:\s*["']?(Appl|ArgoCD)|secret-type|argocd-cm""")


@dataclass(frozen=True, slots=True)
class Root:
    path: Path
    # For a chart. The files are named from its folder.
    values: tuple[str, ...] = ()
    set: tuple[str, ...] = ()
    release_name: str = ""
    # For the Applications that have none.
    namespace: str = ""


def read_root(root: Root, sources: Sources) -> Contents:
    path = root.path
    if path != STANDARD_INPUT and not os.path.exists(path):  # noqa: PTH110 - Path's would raise on an overlong name
        raise InputError(f"{path} does not exist; name a file of Applications, or a folder that renders some")
    if (root.values or root.set or root.release_name) and not _is_chart(path):
        raise InputError(f"{path} is no Helm chart, so it takes no values; drop them, or name the chart")
    if not path.is_dir():
        return _read_file(path, root, sources)
    if _is_chart(path) or any((path / name).is_file() for name in KUSTOMIZATION_NAMES):
        return _render(root, sources)
    return _search(root, sources)


def read_clusters(file: Path, limits: Limits) -> list[Cluster]:
    manifests = read([read_bytes(file, limits)], limits).manifests
    if clusters := [cluster for manifest in manifests if (cluster := cluster_of(manifest.body))]:
        return clusters
    raise InputError(
        f"{file} holds no cluster; write Secrets with the label argocd.argoproj.io/secret-type: cluster"
    )


def _is_chart(folder: Path) -> bool:
    return (folder / "Chart.yaml").is_file()


def _read_file(file: Path, root: Root, sources: Sources) -> Contents:
    request = RenderRequest(None if file == STANDARD_INPUT else file, environ=sources.environ)
    stream = read(render(request._replace(limits=sources.limits)), sources.limits)
    is_in_checkout = file.is_file() and real_path(file).is_relative_to(sources.root)
    members = []
    for manifest in stream.manifests:
        if is_member(manifest.body):
            location = manifest.origin.locate(())
            origin = Origin(producer_of_file(location), location, root.path, is_in_checkout)
            members.append(member_of(manifest.body, origin, root.namespace))
    return _contents(stream, members)


def _render(root: Root, sources: Sources) -> Contents:
    rendered = sources.render_folder(root.path, helm_block(root), root.release_name, root.namespace)
    if rendered.error:
        raise InputError(f"{root.path}: {rendered.error}")
    stream = traced(read(rendered.chunks, sources.limits), rendered.folder, sources.environ)
    members = rendered_members(stream.manifests, rendered, root.namespace)
    if rendered.unseen:
        members.append(_stand_in(root.path, Sight.UNSEEN, *blind_spots_of(rendered)))
    return _contents(stream, members)


def _contents(stream: Stream, members: list[Member]) -> Contents:
    return replace(contents_of(stream.manifests, members, stream.limits), losses=tuple(stream.losses))


def helm_block(root: Root) -> Json:
    parameters = []
    for setting in root.set:
        name, equals, value = setting.partition("=")
        if not equals:
            raise InputError(f"{root.path}: a Helm value has no equals sign; write KEY=VALUE")
        parameters.append({"name": name, "value": value})
    if root.values or parameters:
        return {"helm": {"valueFiles": list(root.values), "parameters": parameters}}
    return {}


def _search(root: Root, sources: Sources) -> Contents:
    """A plain folder may be a whole repository, so only the files that matter to a fleet are parsed."""
    contents = Contents()
    for file in _manifest_files(root.path):
        try:
            if file.suffix == ".jsonnet" or _is_of_interest(read_bytes(file, sources.limits).data):
                found = _read_file(file, root, sources)
                whole = (child for child in found.children if not is_partial(child.manifest))
                contents |= replace(found, children=tuple(whole))
        except InputError as error:
            contents |= Contents((_stand_in(file, Sight.FAILED, BlindSpot(str(error), "", is_failure=True)),))
    return contents


def _manifest_files(top: Path) -> Iterator[Path]:
    for folder, subfolders, files in os.walk(top):
        # A chart's Applications are templates, which only a render with the right values fills in.
        subfolders[:] = sorted(
            name for name in subfolders if not name.startswith(".") and not _is_chart(Path(folder, name))
        )
        suffixes = (".yaml", ".yml", ".json", *([".jsonnet"] if Path(folder) == top else []))
        yield from (Path(folder, name) for name in sorted(files) if name.endswith(suffixes))


def _is_of_interest(data: bytes) -> bool:
    return b"apiVersion" in (letters := searchable(data)) and bool(_OF_INTEREST.search(letters))


def _stand_in(path: Path, sight: Sight, *blind_spots: BlindSpot) -> Member:
    """Stands for the Applications that a root would have given, so that every report counts the gap."""
    origin = Origin(Producer.FILE, Location(str(path), 1), path)
    return Member(
        str(path), Kind.APPLICATION, str(path), "", {}, origin, sight=sight, blind_spots=blind_spots
    )
