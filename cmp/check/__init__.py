"""Judges manifests as they stand, under Argo CD's real order."""

from collections.abc import Collection

from cmp.argocd.timeline import Timeline
from cmp.check.annotations import annotation_findings
from cmp.check.order import order_findings
from cmp.check.waits import wait_findings
from cmp.model.finding import Code, Finding
from cmp.pipeline import App

__all__ = ["check"]


def check(app: App, timeline: Timeline, sync_options: Collection[str] = ()) -> list[Finding]:
    """Silenced findings included. The sync options are the Application's, which hold for every object."""
    order = order_findings(app.graph, timeline)
    # A follower ahead of its target is a fragile gate too, and one finding says it all.
    early = {finding.resources[0] for finding in order}
    waits = wait_findings(app.graph, timeline)
    return [
        *order,
        *(found for found in waits if found.code is not Code.FRAGILE_GATE or found.resources[0] not in early),
        *annotation_findings(app, sync_options),
        *app.config_findings(),
    ]
