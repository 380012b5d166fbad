"""The way in: from the roots and the config file to a Fleet."""

import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

from cmp.check.workers import Progress, usable_cores
from cmp.errors import InputError
from cmp.fleet.argocd_settings import ArgoCdSettings
from cmp.fleet.config import CONFIG_NAME, FleetConfig, find_config, load_fleet_config
from cmp.fleet.contents import Contents
from cmp.fleet.examine import Extras, Surroundings
from cmp.fleet.marks import warning_on
from cmp.fleet.model import BASELINE_NAME, Fleet, Member
from cmp.fleet.roots import Root, read_clusters, read_root
from cmp.fleet.tree import Tree
from cmp.fleet.walk import Walk
from cmp.limits import Limits
from cmp.model.finding import Code, Severity, ignored_text
from cmp.model.records import Record, record_of
from cmp.render.repository import real_path
from cmp.sources import Sources, checkout_remotes, checkout_root


@dataclass(frozen=True, slots=True)
class Request:
    """What the command line says. Its roots replace the config file's; the rest adds to it."""

    roots: tuple[Root, ...] = ()
    config: Path | None = None
    clusters: tuple[Path, ...] = ()
    repos: Mapping[str, Path] = field(default_factory=dict)
    offline: bool = False
    jobs: int | None = None
    environ: Mapping[str, str] = field(default_factory=lambda: dict(os.environ))


class Seen(NamedTuple):
    """A fleet, and what it takes to render a part of it again."""

    fleet: Fleet
    sources: Sources
    roots: tuple[Root, ...]


def look(request: Request, extras: Extras, progress: Progress) -> Seen:
    limits = Limits.from_environment(request.environ)
    config = _config_of(request, limits)
    checkout = checkout_root(_anchor(config.roots[0].path))
    repos = {**config.repos, **request.repos}
    for folder in repos.values():
        if not folder.is_dir():
            raise InputError(f"{folder} is no folder; map a repository's URL to a checkout of it")
    sources = Sources(
        root=checkout,
        remotes=checkout_remotes(checkout),
        repos=repos,
        offline=request.offline,
        kustomize_build_options=config.kustomize_build_options,
        plugins=config.plugins,
        limits=limits,
        environ=request.environ,
    )
    start = _start(request, config, sources)
    jobs = request.jobs or usable_cores()
    around = Surroundings(sources, jsonnet_variables=config.jsonnet_variables, extras=extras)
    walk = Walk(start, around, list(config.leave_out), jobs, progress)
    tree = walk.run()
    argo_cds = _settings_by_cluster(tree, start.settings)
    fleet = Fleet(
        checkout,
        {name: _without_wave_warnings(member) for name, member in tree.members().items()},
        frozenset(kind for settings in argo_cds.values() for kind in settings.health_checks),
        [
            *(record_of(ignored_text(loss)) for loss in start.losses),
            *tree.findings,
            *_unused_entries(tree, config),
            *_helm_not_enabled(tree, argo_cds),
        ],
        config.silence,
        baseline=config.baseline or Path(os.path.relpath(checkout / BASELINE_NAME)),
    )
    return Seen(fleet, walk.around.sources, config.roots)


def _anchor(root: Path) -> Path:
    """Where to look for the checkout. A pipe, or a file that is in none, goes with the current folder."""
    # A root that cannot be reached is reported when it is read.
    with suppress(OSError):
        if root.is_dir() or (root.is_file() and (checkout_root(root) / ".git").exists()):
            return root
    return Path()


def _config_of(request: Request, limits: Limits) -> FleetConfig:
    """With the roots that count."""
    start = request.roots[0].path if request.roots else Path()
    file = request.config or find_config(_anchor(start), checkout_root(_anchor(start)))
    config = load_fleet_config(file, limits) if file else FleetConfig()
    # The folder of a config file stands for the roots that the file lists.
    names_its_folder = file and request.roots == (Root(start),) and real_path(start) == real_path(file.parent)
    if request.roots and not (names_its_folder and config.roots):
        return replace(config, roots=request.roots)
    if not config.roots:
        raise InputError(
            "no root is given; name a file of Applications or a folder that renders some, "
            f"here or under roots in {CONFIG_NAME}"
        )
    return config


def _start(request: Request, config: FleetConfig, sources: Sources) -> Contents:
    files = (*request.clusters, *config.clusters)
    start = Contents(
        clusters=tuple(cluster for file in files for cluster in read_clusters(file, sources.limits)),
        settings=ArgoCdSettings(
            config.health_checks, frozenset(filter(None, [config.kustomize_build_options]))
        ),
    )
    roots = dict.fromkeys(config.roots)
    for root in roots:
        contents = read_root(root, sources)
        if not contents.children and not contents.clusters and contents.settings == ArgoCdSettings():
            raise _no_application(root)
        start |= contents
    if not start.children:
        raise _no_application(next(iter(roots)))
    return start


def _no_application(root: Root) -> InputError:
    return InputError(
        f"{root.path} gives no Application or ApplicationSet; name the file or folder that you apply to "
        "start a cluster, with -f for a chart's values, or use `cmp check` for one app"
    )


def _settings_by_cluster(tree: Tree, given: ArgoCdSettings) -> dict[str, ArgoCdSettings]:
    """For each cluster that holds Applications. An Argo CD on any other has no part in this fleet."""
    settings = {node.home: given for node in tree.nodes}
    for node in tree.nodes:
        if node.destination in settings:
            settings[node.destination] |= node.sighting.contents.settings
    return settings


def _without_wave_warnings(member: Member) -> Member:
    """A fleet knows which health checks there are, and its order warns once of a missing one."""
    if member.outcome is None:
        return member
    findings = [found for found in member.findings if found.code != Code.CHILD_APP_WAVE.value]
    return replace(member, outcome=replace(member.outcome, findings=findings))


def _unused_entries(tree: Tree, config: FleetConfig) -> Iterator[Record]:
    for pattern, place in config.leave_out.items():
        if not any(fnmatchcase(node.listed.name, pattern) for node in tree.nodes):
            message = f"{pattern}, under leave-out, matches no Application or ApplicationSet"
            remedy = "correct or remove it"
            yield Record(Code.UNUSED_ENTRY.value, Severity.WARNING.value, message, *place, [], [], remedy)


def _helm_not_enabled(tree: Tree, argo_cds: Mapping[str, ArgoCdSettings]) -> Iterator[Record]:
    members = [
        node.listed
        for node in tree.nodes
        if node.sighting.needs_enable_helm and argo_cds[node.home].refuses_helm
    ]
    if members:
        others = f" and {len(members) - 1} more" * (len(members) > 1)
        yield warning_on(
            members[0],
            Code.HELM_NOT_ENABLED,
            f"Argo CD cannot render the helmCharts of {members[0].name}{others} without --enable-helm",
            f"add it to kustomize.buildOptions in argocd-cm, or to kustomize-build-options in {CONFIG_NAME}",
        )
