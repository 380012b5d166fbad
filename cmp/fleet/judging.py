"""Judges the sources of one Application together, as Argo CD receives them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from cmp.argocd.application import Plugin
from cmp.argocd.timeline import Timeline
from cmp.check import check
from cmp.check.outcome import Outcome, outcome_of
from cmp.config import Settings, resolve_settings
from cmp.config.order_file import Parent, with_stored_order
from cmp.config.overrides import Config
from cmp.fields import mapping
from cmp.fleet.contents import Contents, contents_of, is_member, rendered_members, step_of
from cmp.fleet.marks import unrendered, warning_on
from cmp.fleet.model import Member, Sight
from cmp.fleet.order import summarise
from cmp.fleet.order.needs import retries_for_long
from cmp.infer import infer
from cmp.model.finding import Code, Finding, Severity
from cmp.model.records import Record, record_of
from cmp.pipeline import App, analyse
from cmp.sources import Outcome as Render
from cmp.sources import Sources
from cmp.tracing import traced
from cmp.yamlio.read import Stream, read


@dataclass(frozen=True, slots=True)
class Part:
    """One source of an Application, as Argo CD receives it."""

    settings: Settings
    stream: Stream
    contents: Contents
    # Why the plugin would refuse it.
    errors: list[Record]


def read_part(render: Render, member: Member, sources: Sources) -> Part:
    flags = {"namespace": member.destination_namespace} if member.destination_namespace else {}
    settings = resolve_settings(render.folder, flags | (render.parameters or {}), sources.environ)
    stream = traced(read(render.chunks, settings.limits), render.folder, sources.environ)
    children = rendered_members(stream.manifests, render, settings.namespace)
    errors = []
    if render.parameters is not None and render.folder and (stream.manifests or not render.unseen):
        parent = Parent.of_plugin(member.name, member.namespace, render.source.plugin or Plugin())
        stored = with_stored_order(settings, stream.manifests, render.folder, parent, sources.environ)
        errors = _run_plugin(analyse(stream, stored, str(render.folder)))
        settings = settings._replace(findings=stored.findings)
        bodies = [manifest.body for manifest in stream.manifests if is_member(manifest.body)]
        children = [replace(child, step=step_of(body)) for child, body in zip(children, bodies, strict=True)]
    return Part(settings, stream, contents_of(stream.manifests, children, settings.limits), errors)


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


def judged(
    member: Member,
    parts: list[Part],
    renders: list[Render],
    draw: Callable[[App], object] | None,
) -> Member:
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
    member = replace(member, outcome=outcome, summary=summarise(member, app, timeline))
    if draw:
        return replace(member, drawing=draw(app))
    return member


def _given_retries(finding: Finding, timeline: Timeline) -> Finding:
    """A failed wave is applied whole, so a prerequisite in it starts, and a late enough retry passes."""
    is_race = len({timeline.steps.get(resource) for resource in finding.resources}) == 1
    if finding.code is not Code.NEED_ORDER or finding.severity is not Severity.ERROR or not is_race:
        return finding
    message = f"{finding.message}; the Application's retries are long enough to get past that"
    return finding._replace(severity=Severity.WARNING, message=message)


def _together(parts: list[Part]) -> App:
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
