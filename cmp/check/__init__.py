"""Judges manifests as they stand, under Argo CD's real order."""

from collections.abc import Collection

from cmp.argocd.timeline import Timeline
from cmp.check.annotations import annotation_findings
from cmp.check.hooks import hook_findings
from cmp.check.order import order_findings
from cmp.check.waits import wait_findings
from cmp.model.finding import Code, Finding
from cmp.model.graph import Graph
from cmp.pipeline import App
from cmp.plan.causes import once_per_cause

__all__ = ["check", "structure_findings"]


def check(app: App, timeline: Timeline, sync_options: Collection[str] = ()) -> list[Finding]:
    """Silenced findings included. The sync options are the Application's, which hold for every resource."""
    return [
        *structure_findings(app.graph, timeline),
        *annotation_findings(app, sync_options),
        *app.config_findings(),
    ]


def structure_findings(graph: Graph, timeline: Timeline) -> list[Finding]:
    order = order_findings(graph, timeline)
    # A resource that is ahead of something it needs has a finding already, and that says it all.
    reported = {finding.resources[0] for finding in order}
    waits = [
        finding
        for finding in wait_findings(graph, timeline)
        if finding.code not in (Code.FRAGILE_GATE, Code.GATE_NEEDS_LATER)
        or finding.resources[0] not in reported
    ]
    return once_per_cause([*order, *waits, *hook_findings(graph)])
