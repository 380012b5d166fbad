"""The outcomes of `check` as SARIF 2.1.0."""

from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

from cmp import __version__
from cmp.check.outcome import Outcome
from cmp.fields import Json
from cmp.model.finding import Code
from cmp.model.records import Record
from cmp.report.verdicts import anchor
from cmp.yamlio.manifest import Location

_SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"
# In a message, square brackets make links and braces make placeholders (SARIF 3.11.5 and 3.11.6).
_ESCAPES = str.maketrans({"\\": "\\\\", "[": "\\[", "]": "\\]", "{": "{{", "}": "}}"})
_SUMMARIES = {
    Code.NEED_ORDER: "An object is applied before something that it needs",
    Code.FOLLOWER_ORDER: "A scaler or route is ahead of its target",
    Code.CLAIM_ORDER: "A claim is awaited before its first pod exists",
    Code.PHASE_ORDER: "An object needs something from a later phase",
    Code.DECLARED_CYCLE: "Declared dependencies form a cycle",
    Code.INFERRED_CYCLE: "References form a cycle that no order satisfies",
    Code.SYNC_HOOK_SPLIT: "A second wave makes a Sync hook await everything",
    Code.UNUSED_ENTRY: "An entry of the config file matches nothing",
    Code.LATE_CRD: "A CRD is made at run time, but the dry run is not skipped",
    Code.PROBABLE_ORDER: "A Job may start before its data store",
    Code.MISSED_INJECTOR: "Pods may start before their injector",
    Code.FRAGILE_GATE: "The sync waits for an object that may never turn healthy",
    Code.CHILD_APP_WAVE: "Waves do not wait for child Applications",
    Code.LATE_MIGRATION: "Pods appear to wait for a PostSync migration",
    Code.MALFORMED_WAVE: "A wave is no whole number",
    Code.UNQUOTED_WAVE: "A wave is not a string",
    Code.MISPLACED_WAVE: "A wave is where Argo CD does not look",
    Code.LARGE_OBJECT: "An object is near the size limit of a client-side apply",
}


def sarif(outcomes: Sequence[Outcome]) -> Json:
    rules = [{"id": code.value, "shortDescription": {"text": _SUMMARIES[code]}} for code in Code]
    notes = [
        {"level": "error" if found.failure else "note", "message": _message(f"{found.name}: {problem}")}
        for found in outcomes
        if (problem := found.failure or found.skipped)
    ]
    is_complete = not any(outcome.failure for outcome in outcomes)
    run = {
        "tool": {"driver": {"name": "autowave", "version": __version__, "rules": rules}},
        "invocations": [{"executionSuccessful": is_complete, "toolExecutionNotifications": notes}],
        "results": [_result(found, outcome) for outcome in outcomes for found in outcome.findings],
    }
    return {"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}


def _result(found: Record, outcome: Outcome) -> Json:
    related = [
        {"id": index, "message": _message(link.claim), **_location(Location(link.file, link.line), outcome)}
        for index, link in enumerate(found.chain)
    ]
    return {
        "ruleId": found.code,
        "level": found.severity,
        "message": _message("\n".join([found.message, *found.details()])),
        "locations": [_location(Location(found.file, found.line), outcome)],
        "relatedLocations": related,
        "properties": {"app": outcome.name, "objects": found.objects},
    }


def _message(text: str) -> Json:
    return {"text": text.translate(_ESCAPES)}


def _location(place: Location, outcome: Outcome) -> Json:
    file, line = anchor(place, outcome) or place
    uri = Path(file).as_uri() if Path(file).is_absolute() else quote(file, errors="surrogateescape")
    return {"physicalLocation": {"artifactLocation": {"uri": uri}, "region": {"startLine": line}}}
