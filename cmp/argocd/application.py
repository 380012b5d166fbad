"""An Argo CD Application as a plain value.

Reading one never fails: a field of the wrong type counts as absent. The `helm`, `kustomize` and `directory`
blocks stay as they were written, since override files patch them before a renderer checks them.
"""

from dataclasses import dataclass, field

from cmp.fields import Json, dig, labels, mapping, sequence, text, texts

PLUGIN_NAME = "autowave"
RENDERERS = ("helm", "kustomize", "directory")
_TEXT_FIELDS = ("repoURL", "path", "targetRevision", "chart", "ref", "name", "tagPrefix")
SOURCE_FIELDS = (*_TEXT_FIELDS, *RENDERERS, "plugin")
# How often Argo CD retries an automated sync that has no `retry`.
_DEFAULT_RETRIES = 5


@dataclass(frozen=True, slots=True)
class Destination:
    """The cluster is given by `server` or by `name`."""

    server: str = ""
    name: str = ""
    namespace: str = ""


@dataclass(frozen=True, slots=True)
class Plugin:
    # Empty for a plugin that Argo CD is to find by discovery.
    name: str = ""
    env: dict[str, str] = field(default_factory=dict)
    # Each parameter's string, array or map.
    parameters: Json = field(default_factory=dict)

    @classmethod
    def from_manifest(cls, body: Json) -> "Plugin":
        return cls(
            text(body, "name"),
            {text(entry, "name"): text(entry, "value") for entry in sequence(body, "env")},
            {
                text(entry, "name"): dig(entry, "string") or dig(entry, "array") or dig(entry, "map")
                for entry in sequence(body, "parameters")
            },
        )


@dataclass(frozen=True, slots=True)
class Source:
    repo_url: str = ""
    path: str = ""
    target_revision: str = ""
    chart: str = ""
    # The name under which the other sources read this one's files, as `$name/values.yaml`.
    ref: str = ""
    # Narrows the tags among which a version range chooses.
    tag_prefix: str = ""
    # The `helm`, `kustomize` and `directory` blocks that it has, by name.
    blocks: Json = field(default_factory=dict)
    plugin: Plugin | None = None
    # Kubernetes drops the first kind of field, and refuses the Application for the second.
    unknown_fields: tuple[str, ...] = ()
    mistyped_fields: tuple[str, ...] = ()

    @classmethod
    def from_manifest(cls, body: Json) -> "Source":
        plugin = None
        if isinstance(body.get("plugin"), dict):
            plugin = Plugin.from_manifest(body["plugin"])
        return cls(
            repo_url=text(body, "repoURL"),
            path=text(body, "path"),
            target_revision=text(body, "targetRevision"),
            chart=text(body, "chart"),
            ref=text(body, "ref"),
            tag_prefix=text(body, "tagPrefix"),
            blocks={name: body[name] for name in RENDERERS if body.get(name) is not None},
            plugin=plugin,
            unknown_fields=tuple(key for key in body if key not in SOURCE_FIELDS),
            mistyped_fields=tuple(key for key in _TEXT_FIELDS if not isinstance(body.get(key), str | None)),
        )

    @property
    def gives_manifests(self) -> bool:
        """A source with a `ref` and nothing to render only lends its files to the others."""
        return bool(self.path or self.chart or not self.ref)

    @property
    def uses_our_plugin(self) -> bool:
        return self.plugin is not None and self.plugin.name == PLUGIN_NAME


@dataclass(frozen=True, slots=True)
class SyncPolicy:
    automated: bool = False
    options: tuple[str, ...] = ()
    # As written; negative means without end.
    retry_limit: int | None = None
    # `retry.backoff`, as written.
    backoff: Json = field(default_factory=dict)
    # What `CreateNamespace=true` puts on the destination namespace.
    namespace_labels: dict[str, str] = field(default_factory=dict)
    namespace_annotations: dict[str, str] = field(default_factory=dict)

    @classmethod
    def from_manifest(cls, body: Json) -> "SyncPolicy":
        automated, limit = body.get("automated"), None
        if isinstance(retry := body.get("retry"), dict):
            limit = retry["limit"] if type(retry.get("limit")) is int else 0
        return cls(
            automated=isinstance(automated, dict) and automated.get("enabled") is not False,
            options=tuple(texts(body, "syncOptions")),
            retry_limit=limit,
            backoff=mapping(body, "retry", "backoff"),
            namespace_labels=labels(body, "managedNamespaceMetadata", "labels"),
            namespace_annotations=labels(body, "managedNamespaceMetadata", "annotations"),
        )

    @property
    def retries(self) -> int:
        """How often Argo CD retries a failed sync; negative means without end."""
        if self.retry_limit is not None:
            return self.retry_limit
        return _DEFAULT_RETRIES if self.automated else 0


@dataclass(frozen=True, slots=True)
class Application:
    name: str
    # Where the Application itself lives. Its resources go to `destination.namespace`.
    namespace: str = ""
    project: str = "default"
    labels: dict[str, str] = field(default_factory=dict)
    annotations: dict[str, str] = field(default_factory=dict)
    destination: Destination = Destination()
    sources: tuple[Source, ...] = ()
    sync_policy: SyncPolicy = field(default_factory=SyncPolicy)

    @classmethod
    def from_manifest(cls, body: Json) -> "Application":
        spec = mapping(body, "spec")
        return cls(
            name=text(body, "metadata", "name"),
            namespace=text(body, "metadata", "namespace"),
            project=text(spec, "project") or "default",
            labels=labels(body, "metadata", "labels"),
            annotations=labels(body, "metadata", "annotations"),
            destination=Destination(
                *(text(spec, "destination", key) for key in ("server", "name", "namespace"))
            ),
            sources=tuple(Source.from_manifest(source) for source in _sources(spec) if source),
            sync_policy=SyncPolicy.from_manifest(mapping(spec, "syncPolicy")),
        )


def is_application(body: object) -> bool:
    """Other API groups have a kind of that name too."""
    return text(body, "kind") == "Application" and text(body, "apiVersion").startswith("argoproj.io/")


def is_partial(body: object) -> bool:
    """It has neither an Application's destination nor a set's generators, as a Kustomize patch has not."""
    return mapping(body, "spec").keys().isdisjoint({"destination", "generators"})


def _sources(spec: Json) -> list[Json]:
    """`sourceHydrator` outranks `sources`, which outranks `source`."""
    # What a hydrator syncs is its dry source, rendered.
    if dry_source := mapping(spec, "sourceHydrator", "drySource"):
        return [dry_source]
    return [mapping(source) for source in sequence(spec, "sources")] or [mapping(spec, "source")]
