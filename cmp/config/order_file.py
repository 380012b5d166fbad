"""The order file: the waves of what a chart or Jsonnet renders, since those have no file to annotate."""

import glob
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from hashlib import sha256
from pathlib import Path

from cmp.argocd.annotations import written_wave
from cmp.argocd.application import Plugin
from cmp.config.overrides import Pin, Selector
from cmp.config.parameters import PARAMETERS, parse_values, variables
from cmp.config.resolve import ORDER_FILE_NAME, Settings
from cmp.config.validation import read_validated
from cmp.fields import Json, mapping, sequence, text
from cmp.limits import Limits
from cmp.model.finding import Code, Finding, Severity, ignored_text
from cmp.render import NativeOptions, resolve_in_repository
from cmp.yamlio.manifest import Location, Manifest
from cmp.yamlio.read import Document
from cmp.yamlio.write import dump

SCHEMA = Path(__file__).with_name("order_file.schema.json")
_HEADING = (
    "# Written by `cmp fleet order`. The plugin autowave gives these waves to what this folder renders.\n"
)


@dataclass(frozen=True, slots=True)
class Parent:
    """What the plugin can know of the Application that it renders. An empty name or namespace is unknown."""

    name: str
    namespace: str
    inputs: str

    @classmethod
    def in_sidecar(cls, environ: Mapping[str, str], native: NativeOptions) -> "Parent":
        # Outside Argo CD's own namespace an Application is called `namespace_name`.
        namespace, _, name = environ.get("ARGOCD_APP_NAME", "").rpartition("_")
        return cls(name, namespace, _digest(native))

    @classmethod
    def of_plugin(cls, name: str, namespace: str, plugin: Plugin) -> "Parent":
        environ = {f"ARGOCD_ENV_{key}": value for key, value in plugin.env.items()}
        given = variables(environ, "ARGOCD_ENV_", list(PARAMETERS)) | parse_values(plugin.parameters, str)
        options: Json = {option: given.get(option.replace("_", "-")) for option in NativeOptions._fields}
        return cls(name, namespace, _digest(NativeOptions(**options)))


@dataclass(frozen=True, slots=True)
class Entry:
    """The order for one parent. The keys are those of `key_of`."""

    name: str
    namespace: str = ""
    root: str = ""
    inputs: str = ""
    waves: dict[str, int] = field(default_factory=dict)
    replaces: dict[str, int] = field(default_factory=dict)

    def may_be_for(self, parent: Parent) -> bool:
        is_elsewhere = parent.namespace and self.namespace and parent.namespace != self.namespace
        return parent.name in ("", self.name) and not is_elsewhere

    def key_for(self, kind: str, namespace: str, name: str, rendered_wave: int | None) -> str | None:
        """None if it has no wave for the resource, or the source has since been given a wave of its own."""
        for key in (key_of(kind, namespace, name), key_of(kind, "", name)):
            if key in self.waves and self.replaces.get(key) == rendered_wave:
                return key
        return None


def key_of(kind: str, namespace: str, name: str) -> str:
    return "/".join(filter(None, (kind, namespace, name)))


def entry_for(parent: Parent, entries: Iterable[Entry]) -> Entry | None:
    """The inputs only settle a tie, so that an edit of the parent's values does not lose its order."""
    candidates = [entry for entry in entries if entry.may_be_for(parent)]
    if len(candidates) > 1:
        candidates = [entry for entry in candidates if entry.inputs == parent.inputs]
    return candidates[0] if len(candidates) == 1 else None


def read_order_file(file: Path, limits: Limits) -> list[Entry]:
    return _entries_in(read_validated(file, SCHEMA, limits, ["parents"]))


def _entries_in(document: Document) -> list[Entry]:
    def waves(item: Json, part: str) -> dict[str, int]:
        return {key: int(wave) for key, wave in mapping(item, part).items()}

    items = filter(None, sequence(document.value, "parents"))
    return [Entry(**item | {part: waves(item, part) for part in ("waves", "replaces")}) for item in items]


def order_file_text(entries: Iterable[Entry]) -> str:
    parents = []
    for entry in sorted(entries, key=lambda entry: (entry.name, entry.namespace, entry.root, entry.inputs)):
        waves = dict(sorted(entry.waves.items(), key=lambda item: (item[1], item[0])))
        item = asdict(entry) | {"waves": waves, "replaces": dict(sorted(entry.replaces.items()))}
        parents.append({key: value for key, value in item.items() if value})
    return _HEADING + dump({"version": 1, "parents": parents})


def with_stored_order(
    settings: Settings,
    manifests: Sequence[Manifest],
    folder: Path,
    parent: Parent,
    environ: Mapping[str, str],
) -> Settings:
    """The settings, with the stored waves as pins. Those of the config file come later, and win."""
    file = folder / ORDER_FILE_NAME
    if not file.exists():
        return settings
    resolve_in_repository(folder, ORDER_FILE_NAME, environ)
    document = read_validated(file, SCHEMA, settings.limits, ["parents"])
    entries = _entries_in(document)
    settings = settings._replace(findings=(*settings.findings, *map(ignored_text, document.losses)))
    place = Location(str(file), 1)
    if entry := entry_for(parent, entries):
        pins = (*_pins(entry, manifests, settings.namespace, place), *settings.config.pins)
        return settings._replace(config=settings.config._replace(pins=pins))
    if not any(entry.may_be_for(parent) for entry in entries):
        return settings
    message = (
        "no order is applied: the file has several, and none is for just this Application's name and options"
    )
    remedy = "run `cmp fleet order --write` on this Application's root; outside Argo CD, set ARGOCD_APP_NAME"
    warning = Finding(Code.UNUSED_ENTRY, Severity.WARNING, message, place, remedy)
    return settings._replace(findings=(*settings.findings, warning))


def _pins(
    entry: Entry, manifests: Sequence[Manifest], default_namespace: str, place: Location
) -> Iterator[Pin]:
    for manifest in manifests:
        kind, metadata = text(manifest.body, "kind"), mapping(manifest.body, "metadata")
        namespace, name = text(metadata, "namespace") or default_namespace, text(metadata, "name")
        if key := entry.key_for(kind, namespace, name, written_wave(mapping(metadata, "annotations"))):
            scope = glob.escape(namespace) if key.count("/") == 2 else "*"
            yield Pin(Selector(glob.escape(kind), glob.escape(name), scope), entry.waves[key], lambda: place)


def _digest(options: NativeOptions) -> str:
    """No value is stored as it is, since inline values may hold secrets."""
    given = {name: value for name, value in options._asdict().items() if value}
    return f"sha256-{sha256(json.dumps(given, sort_keys=True).encode()).hexdigest()[:8]}"
