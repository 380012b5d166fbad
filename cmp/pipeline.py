"""The one way through the stages, which every command takes."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from cmp.config import Flags, Settings, resolve_settings
from cmp.config.resolve import ORDER_FILE_NAME
from cmp.errors import InputError
from cmp.infer import infer
from cmp.model.finding import Code, Finding, Severity, ignored_text
from cmp.model.graph import Graph
from cmp.plan import plan
from cmp.plan.model import Plan
from cmp.render import RenderRequest, render
from cmp.yamlio.read import Stream, read


class App(NamedTuple):
    settings: Settings
    stream: Stream
    graph: Graph

    def plan(self) -> Plan:
        result = plan(self.graph, self.settings.options)
        # Silence hides warnings only: an error leaves no order to write.
        result.findings = [
            finding
            for finding in (*self.config_findings(), *result.findings)
            if finding.severity is Severity.ERROR or not self.silences(finding)
        ]
        return result

    def config_findings(self) -> list[Finding]:
        remedy = "correct its selector, or remove it"
        unused = [
            Finding(Code.UNUSED_ENTRY, Severity.WARNING, f"an entry of {key} matches nothing", place, remedy)
            for key, place in self.graph.unused_entries
        ]
        return [*self.settings.findings, *map(ignored_text, self.stream.losses), *unused]

    def silences(self, finding: Finding) -> bool:
        return finding.code.value in self.settings.config.silence


def load(source: Path | None, flags: Flags, environ: Mapping[str, str]) -> App:
    """Renders, reads and infers. The source is a folder, a file, or None for standard input."""
    settings = resolve_settings(source, flags, environ)
    request = RenderRequest(source, settings.namespace, settings.native, environ, settings.limits)
    stream = read(render(request), settings.limits)
    if source and (source / ORDER_FILE_NAME).exists():
        from cmp.config.order_file import Parent, with_stored_order

        parent = Parent.in_sidecar(environ, settings.native)
        settings = with_stored_order(settings, stream.manifests, source, parent, environ)
    return analyse(stream, settings, str(source or "<stdin>"))


def analyse(stream: Stream, settings: Settings, name: str) -> App:
    if not (stream.manifests or stream.is_resource_list or settings.allow_empty):
        raise InputError(
            f"{name} renders no objects, so Argo CD would prune the whole app; "
            "check the path and the values, or set allow-empty if that is meant"
        )
    return App(settings, stream, infer(stream.manifests, settings.namespace, settings.config))
