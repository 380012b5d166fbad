"""Looks at one member, in a worker. Its manifests stay there; plain values come back."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from cmp.applicationset import Cluster, SetError, UnseenTreeError, expand
from cmp.argocd.application import Application, Plugin
from cmp.argocd.timeline import Timeline
from cmp.check import check
from cmp.check.outcome import Outcome, forecast_of, outcome_of
from cmp.config import Settings, resolve_settings
from cmp.config.order_file import Parent, with_stored_order
from cmp.config.overrides import Config
from cmp.errors import AutowaveError
from cmp.fields import format_path, mapping
from cmp.fleet.argocd_settings import settings_in_inputs
from cmp.fleet.capabilities import render_with_fewest_api_versions
from cmp.fleet.contents import Contents, contents_of, is_member, member_of, rendered_members, step_of
from cmp.fleet.jsonnet_variables import with_jsonnet_variables
from cmp.fleet.model import BlindSpot, Member, Origin, Producer, Sight
from cmp.fleet.order import summarise
from cmp.fleet.order.needs import retries_for_long
from cmp.infer import infer
from cmp.model.finding import Code, Finding, Severity
from cmp.model.records import Record, record_of
from cmp.pipeline import App, analyse
from cmp.sources import Outcome as Render
from cmp.sources import Sources, UnseenError
from cmp.tracing import traced
from cmp.yamlio.read import Stream, read


@dataclass(frozen=True, slots=True)
class Extras:
    """Work on each app that only some commands need."""

    # Its result becomes the member's drawing.
    draw: Callable[[App], object] | None = None
    # Whether to work out what the plugin would change.
    forecast: bool = False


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


@dataclass(frozen=True, slots=True)
class _Part:
    """One source of an Application, as Argo CD receives it."""

    settings: Settings
    stream: Stream
    contents: Contents
    # Why the plugin would refuse it.
    errors: list[Record]


def examine(member: Member, around: Surroundings) -> Sighting:
    if not member.name:
        return Sighting(
            failed(member, "it has no name", "add metadata.name, in quotes if it looks like a number")
        )
    if member.is_set:
        return _expand(member, around)
    return _examine_application(member, around)


def failed(member: Member, reason: str, remedy: str = "") -> Member:
    return unrendered(member, Sight.FAILED, BlindSpot(reason, remedy, is_failure=True))


def unrendered(member: Member, sight: Sight, *blind_spots: BlindSpot) -> Member:
    member = replace(member, sight=sight, blind_spots=blind_spots)
    if member.is_set:
        return member
    return replace(member, summary=summarise(member, None, None))


def warning_on(member: Member, code: Code, message: str, remedy: str) -> Record:
    objects = [f"{member.kind}/{member.name}"]
    return Record(code.value, Severity.WARNING.value, message, *member.origin.location, objects, [], remedy)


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
            parts.append(_read(render, member, around.sources))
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
        member = _judge(member, parts, renders, around.extras)
    except AutowaveError as error:
        member = failed(member, str(error))
    return Sighting(member, contents, needs_enable_helm=any(render.needs_enable_helm for render in renders))


def blind_spots_of(render: Render) -> list[BlindSpot]:
    if render.error:
        return [BlindSpot(render.error, "", is_failure=True)]
    return [BlindSpot(unseen.reason, unseen.remedy, charts=unseen.charts) for unseen in render.unseen]


def _read(render: Render, member: Member, sources: Sources) -> _Part:
    flags = {"namespace": member.destination_namespace} if member.destination_namespace else {}
    settings = resolve_settings(render.folder, flags | (render.parameters or {}), sources.environ)
    stream = traced(read(render.chunks, settings.limits), render.folder, sources.environ)
    children = rendered_members(stream.manifests, render, settings.namespace)
    errors = []
    if render.parameters is not None and render.folder and (stream.manifests or not render.unseen):
        parent = Parent.of_plugin(member.name, member.namespace, render.source.plugin or Plugin())
        stored = with_stored_order(settings, stream.manifests, render.folder, parent, sources.environ)
        errors = _run_plugin(analyse(stream, stored, str(render.folder)))
        settings = replace(settings, findings=stored.findings)
        bodies = [manifest.body for manifest in stream.manifests if is_member(manifest.body)]
        children = [replace(child, step=step_of(body)) for child, body in zip(children, bodies, strict=True)]
    return _Part(settings, stream, contents_of(stream.manifests, children, settings.limits), errors)


def _run_plugin(app: App) -> list[Record]:
    """Edits the manifests as `cmp generate` would, which sees one source at a time."""
    plan = app.plan()
    if errors := [record_of(found) for found in plan.findings if found.severity is Severity.ERROR]:
        return errors
    for resource, edit in plan.edits.items():
        # Through an alias, other resources may share these mappings.
        annotations = mapping(resource.body, "metadata", "annotations") | edit
        resource.body["metadata"] = mapping(resource.body, "metadata") | {"annotations": annotations}
    return []


def _judge(member: Member, parts: list[_Part], renders: list[Render], extras: Extras) -> Member:
    if not parts or member.sight is Sight.UNSEEN:
        return unrendered(member, member.sight, *member.blind_spots)
    app = _together(parts)
    timeline = Timeline.as_written(app.graph)
    folder = next((render.folder for render in renders if render.in_working_tree), None)
    blank = Outcome(member.name, str(folder or member.origin.location.file))
    findings = check(app, timeline, member.sync_policy.options)
    if retries_for_long(member.sync_policy):
        findings = [_given_retries(finding, timeline) for finding in findings]
    outcome = outcome_of(blank, app, timeline, findings)
    refusals = [error for part in parts for error in part.errors if error not in outcome.findings]
    outcome = replace(outcome, findings=[*refusals, *outcome.findings, *_warnings(member, app, renders)])
    if extras.forecast:
        outcome = replace(outcome, plugin=forecast_of(app))
    member = replace(member, outcome=outcome, summary=summarise(member, app, timeline))
    if extras.draw:
        return replace(member, drawing=extras.draw(app))
    return member


def _given_retries(finding: Finding, timeline: Timeline) -> Finding:
    """A failed wave is applied whole, so a prerequisite in it starts, and a late enough retry passes."""
    is_race = len({timeline.steps.get(resource) for resource in finding.resources}) == 1
    if finding.code is not Code.NEED_ORDER or finding.severity is not Severity.ERROR or not is_race:
        return finding
    message = f"{finding.message}; the Application's retries are long enough to get past that"
    return replace(finding, severity=Severity.WARNING, message=message)


def _together(parts: list[_Part]) -> App:
    """The first config file among the sources speaks for the whole app."""
    settings = next((part.settings for part in parts if part.settings.config != Config()), parts[0].settings)
    stream = Stream(settings.limits)
    for part in parts:
        stream.manifests += part.stream.manifests
        stream.parts += part.stream.parts
        stream.losses += part.stream.losses
    return App(settings, stream, infer(stream.manifests, settings.namespace, settings.config))


def _warnings(member: Member, app: App, renders: list[Render]) -> Iterator[Record]:
    if member.sight is Sight.SEEN and not app.stream.manifests and not app.settings.allow_empty:
        remedy = "check its path and values; a plain directory's subfolders need directory.recurse"
        yield warning_on(member, Code.EMPTY_APP, f"{member.name} renders no resources", remedy)
    for render in renders:
        for warning in render.warnings:
            yield warning_on(member, Code.IGNORED_SETTING, warning, "correct or remove it")
