"""Looks at one member, in a worker. Its manifests stay there; plain values come back."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from cmp.adopt.documents import Preparation, switched_manifest
from cmp.adopt.manifests import Definition
from cmp.adopt.results import State, Switch
from cmp.adopt.sidecar import missing_settings
from cmp.applicationset import Cluster, SetError, UnseenTreeError, expand
from cmp.argocd.application import Application
from cmp.errors import AutowaveError, InputError
from cmp.fields import Json, format_path
from cmp.fleet.argocd_settings import settings_in_inputs
from cmp.fleet.capabilities import render_with_fewest_api_versions
from cmp.fleet.contents import Contents, member_of
from cmp.fleet.jsonnet_variables import with_jsonnet_variables
from cmp.fleet.judging import judged, read_part
from cmp.fleet.marks import blind_spots_of, failed, unrendered
from cmp.fleet.model import BlindSpot, Member, Origin, Producer, Sight
from cmp.pipeline import App
from cmp.render.admin import AdminSettings
from cmp.sources import Sources, UnseenError


@dataclass(frozen=True, slots=True)
class Extras:
    """Work on each app that only some commands need."""

    # Its result becomes the member's drawing.
    draw: Callable[[App], object] | None = None
    # With it, each Application is examined once more as it would be after that switch.
    trial: Switch | None = None


@dataclass(frozen=True, slots=True)
class Surroundings:
    """What a member is examined with. The walk learns more of it as it goes."""

    sources: Sources
    clusters: tuple[Cluster, ...] = ()
    api_versions: frozenset[str] = frozenset()
    jsonnet_variables: Mapping[str, str] = field(default_factory=dict)
    extras: Extras = Extras()


@dataclass(frozen=True, slots=True)
class Sighting:
    member: Member
    contents: Contents = field(default_factory=Contents)
    uses_clusters: bool = False
    needs_enable_helm: bool = False


def examine(member: Member, around: Surroundings) -> Sighting:
    if not member.name:
        return Sighting(
            failed(member, "it has no name", "add metadata.name, in quotes if it looks like a number")
        )
    if member.is_set:
        return _expand(member, around)
    sighting = _examine_application(member, around)
    if switch := around.extras.trial:
        trial = _trial(sighting, switch, around)
        return replace(sighting, member=replace(sighting.member, trial=trial))
    return sighting


def _trial(sighting: Sighting, switch: Switch, around: Surroundings) -> Member | None:
    """The member as it would be with the plugin. None if that changes nothing."""
    member, admin = sighting.member, AdminSettings.from_environment(around.sources.environ)

    def prepare(_: Definition, source: Json) -> Preparation:
        for missing in missing_settings(source, sighting.needs_enable_helm, admin):
            raise InputError(missing)
        return Preparation(source)

    manifest, result = switched_manifest(member.manifest, switch, prepare)
    if result.state is State.REFUSED:
        return failed(member, result.reason)
    if result.state is State.DONE:
        return None
    if member.sight is not Sight.SEEN:
        return failed(
            member, f"it was not seen whole: {member.blind_spots[0].reason}", member.blind_spots[0].remedy
        )
    return replace(_examine_application(replace(member, manifest=manifest), around).member, summary=None)


def _sight(blind_spots: list[BlindSpot], has_seen_any: bool) -> Sight:
    if any(spot.is_failure for spot in blind_spots):
        return Sight.FAILED
    if not blind_spots:
        return Sight.SEEN
    return Sight.PARTLY_SEEN if has_seen_any else Sight.UNSEEN


def _expand(member: Member, around: Surroundings) -> Sighting:
    sources = around.sources

    def tree_of(url: str, revision: str) -> Path:
        try:
            return sources.tree(url, revision)
        except UnseenError as error:
            raise UnseenTreeError(error.unseen.reason, error.unseen.remedy) from None

    try:
        expansion = expand(member.manifest, around.clusters, tree_of, sources.limits, sources.environ)
    except AutowaveError as error:
        # A template may fail only for want of a cluster that is yet to be found.
        reason = f"{member.origin.location}: {error}"
        return Sighting(failed(member, reason), uses_clusters=isinstance(error, SetError))
    origin = Origin(Producer.SET, member.origin.location, is_in_checkout=member.origin.is_in_checkout)
    children = tuple(member_of(body, origin, member.namespace) for body in expansion.applications)
    blind_spots = [
        BlindSpot(f"{format_path(unseen.field)}: {unseen.reason}", unseen.remedy)
        for unseen in expansion.unseen
    ]
    member = unrendered(member, _sight(blind_spots, bool(children)), *blind_spots)
    return Sighting(member, Contents(children), expansion.uses_clusters)


def _examine_application(member: Member, around: Surroundings) -> Sighting:
    application = Application.from_manifest(member.manifest)
    renders, api_versions = render_with_fewest_api_versions(application, around.sources, around.api_versions)
    renders = with_jsonnet_variables(application, renders, around.sources, around.jsonnet_variables)
    parts, blind_spots, contents = [], [], Contents()
    for render in renders:
        blind_spots += blind_spots_of(render)
        if render.error or render.unseen:
            contents |= Contents(settings=settings_in_inputs(application, render, around.sources))
        if render.error or (render.unseen and not render.chunks):
            continue
        try:
            parts.append(read_part(render, member, around.sources))
            contents |= parts[-1].contents
        except AutowaveError as error:
            blind_spots.append(BlindSpot(str(error), "", is_failure=True))
    member = replace(
        member,
        uses_plugin=any(source.uses_our_plugin for source in application.sources),
        sight=_sight(blind_spots, any(part.stream.manifests for part in parts)),
        blind_spots=tuple(blind_spots),
        required_api_versions=api_versions,
    )
    try:
        member = judged(member, parts, renders, around.extras.draw)
    except AutowaveError as error:
        member = failed(member, str(error))
    return Sighting(member, contents, needs_enable_helm=any(render.needs_enable_helm for render in renders))
