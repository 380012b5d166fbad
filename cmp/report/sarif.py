"""Findings as SARIF 2.1.0."""

from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

from cmp import __version__
from cmp.fields import Json
from cmp.model.finding import Code
from cmp.report.annotations import Annotation, Notice
from cmp.yamlio.manifest import Location

_SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"
# In a message, square brackets make links and braces make placeholders (SARIF 3.11.5 and 3.11.6).
_ESCAPES = str.maketrans({"\\": "\\\\", "[": "\\[", "]": "\\]", "{": "{{", "}": "}}"})
_SUMMARIES = {
    Code.NEED_ORDER: "A resource is applied before something that it needs",
    Code.FOLLOWER_ORDER: "An autoscaler, Ingress or route is awaited ahead of its target",
    Code.CLAIM_ORDER: "A PersistentVolumeClaim is awaited before its first pod exists",
    Code.PHASE_ORDER: "A resource needs something from a later phase",
    Code.DECLARED_CYCLE: "Declared dependencies form a cycle",
    Code.INFERRED_CYCLE: "References form a cycle that no order satisfies",
    Code.SYNC_HOOK_SPLIT: "A second wave makes a Sync hook await everything",
    Code.UNUSED_ENTRY: "An entry of the config file matches nothing",
    Code.LATE_CRD: "A CRD is made at run time, but the dry run is not skipped",
    Code.PROBABLE_ORDER: "A Job may start before its data store",
    Code.MISSED_INJECTOR: "Pods may start before their injector",
    Code.FRAGILE_GATE: "The sync waits for a resource that may never turn healthy",
    Code.GATE_NEEDS_LATER: "The sync waits for a resource that names something in a later wave",
    Code.DELETED_HOOK: "Something that should last is a hook, which Argo CD deletes",
    Code.CHILD_APP_WAVE: "Waves do not wait for child Applications",
    Code.LATE_MIGRATION: "Pods appear to wait for a PostSync migration",
    Code.IGNORED_TEXT: "Text in a file is not read",
    Code.IGNORED_SETTING: "A setting is written where the plugin does not read it",
    Code.IGNORED_ANNOTATION: "An ordering annotation or a hook type is misspelt",
    Code.NON_STRING_METADATA: "An annotation or a label is not a string",
    Code.REPEATED_RESOURCE: "Two different resources have one name",
    Code.MALFORMED_WAVE: "A wave is no whole number",
    Code.UNQUOTED_WAVE: "A wave is not a string",
    Code.MISPLACED_WAVE: "A wave is where Argo CD does not look",
    Code.LARGE_OBJECT: "A resource is near the size limit of a client-side apply",
    Code.APP_ORDER: "An Application may sync before another that it needs",
    Code.APP_HANG: "An Application is awaited ahead of another that it needs",
    Code.APP_CYCLE: "Applications need each other, so no order satisfies them",
    Code.UNSAFE_PROVIDER: "An Application is needed first, but is not safe to wait for",
    Code.OTHER_CLUSTER: "A kind is installed on another cluster only",
    Code.SHARED_RESOURCE: "Several Applications own one resource",
    Code.IGNORED_WAVE: "A wave is on an Application that no parent syncs",
    Code.UNWRITTEN_ORDER: "An order was found, but there is no file to write it to",
    Code.NEVER_SYNCED: "An Application is in no step of its RollingSync set",
    Code.DUPLICATE_APPLICATION: "An Application is defined twice",
    Code.APPLICATION_LOOP: "An Application is listed by an app that it leads to",
    Code.EMPTY_APP: "An Application renders no resources",
    Code.HELM_NOT_ENABLED: "A Kustomization has helmCharts, but Argo CD lacks --enable-helm",
}


def sarif(annotations: Sequence[Annotation], notices: Sequence[Notice]) -> Json:
    rules = [{"id": code.value, "shortDescription": {"text": text}} for code, text in _SUMMARIES.items()]
    invocation = {
        "executionSuccessful": all(notice.level != "error" for notice in notices),
        "toolExecutionNotifications": [*map(_notification, notices)],
    }
    run = {
        "tool": {"driver": {"name": "autowave", "version": __version__, "rules": rules}},
        "invocations": [invocation],
        "results": [*map(_result, annotations)],
    }
    return {"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}


def _notification(notice: Notice) -> Json:
    notification: Json = {"level": notice.level, "message": _message(f"{notice.subject}: {notice.text}")}
    if notice.place:
        notification["locations"] = [_location(notice.place)]
    return notification


def _result(annotation: Annotation) -> Json:
    def location(file: str, line: int) -> Json:
        return _location(annotation.anchor(file, line) or Location(file, line))

    found = annotation.finding
    related = [
        {"id": index, "message": _message(link.claim), **location(link.file, link.line)}
        for index, link in enumerate(found.chain)
    ]
    return {
        "ruleId": found.code,
        "level": found.severity,
        "message": _message("\n".join([found.message, *found.details()])),
        "locations": [location(found.file, found.line)],
        "relatedLocations": related,
        "properties": {"app": annotation.app, "objects": found.objects},
    }


def _message(text: str) -> Json:
    return {"text": text.translate(_ESCAPES)}


def _location(place: Location) -> Json:
    file = Path(place.file)
    uri = file.as_uri() if file.is_absolute() else quote(place.file, errors="surrogateescape")
    return {"physicalLocation": {"artifactLocation": {"uri": uri}, "region": {"startLine": place.line}}}
