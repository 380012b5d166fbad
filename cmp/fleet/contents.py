"""What the walk keeps of a source's manifests."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from cmp.applicationset import Cluster, cluster_of
from cmp.argocd.annotations import hook_phases, written_wave
from cmp.argocd.application import SyncPolicy, is_partial
from cmp.errors import likely_meant
from cmp.fields import Json, mapping, sequence, text
from cmp.fleet.argocd_settings import ArgoCdSettings, settings_in_manifests
from cmp.fleet.model import BlindSpot, Kind, Member, Origin, Producer, Sight
from cmp.limits import Limits
from cmp.model.step import Phase, Step
from cmp.sources import Outcome
from cmp.yamlio.manifest import Location, Loss, Manifest

_API_VERSION = "argoproj.io/v1alpha1"
_RENDERERS = {"helm": Producer.HELM, "kustomize": Producer.KUSTOMIZE}


@dataclass(frozen=True, slots=True)
class Contents:
    # Not yet examined, and without an id, a parent or a cluster.
    children: tuple[Member, ...] = ()
    clusters: tuple[Cluster, ...] = ()
    settings: ArgoCdSettings = ArgoCdSettings()  # noqa: RUF009 - frozen
    # Those of its CRDs, as Argo CD passes them to Helm.
    api_versions: frozenset[str] = frozenset()
    # Of a root, the text that Argo CD would lose. An app reports its own.
    losses: tuple[Loss, ...] = ()

    def __or__(self, other: "Contents") -> "Contents":
        return Contents(
            self.children + other.children,
            self.clusters + other.clusters,
            self.settings | other.settings,
            self.api_versions | other.api_versions,
            self.losses + other.losses,
        )


def contents_of(manifests: Sequence[Manifest], children: Iterable[Member], limits: Limits) -> Contents:
    bodies = [manifest.body for manifest in manifests]
    return Contents(
        tuple(children),
        tuple(filter(None, map(cluster_of, bodies))),
        settings_in_manifests(bodies, limits),
        frozenset(version for body in bodies for version in _api_versions(body)),
    )


def is_member(body: Json) -> bool:
    """A Skip or test hook is never created."""
    return _meant_kind(body) is not None and hook_phases(mapping(body, "metadata", "annotations")) != ()


def _meant_kind(body: Json) -> Kind | None:
    """Other API groups have a kind named Application too. A misspelt one must not go unnoticed."""
    kind, api_version = text(body, "kind"), text(body, "apiVersion")
    if kind in set(Kind) and api_version == _API_VERSION:
        return Kind(kind)
    if is_partial(body):
        return None
    meant = likely_meant(kind, Kind, similarity=0.85)
    return Kind(meant) if meant and likely_meant(api_version, [_API_VERSION], similarity=0.8) else None


def member_of(body: Json, origin: Origin, default_namespace: str = "") -> Member:
    kind = _meant_kind(body) or Kind.APPLICATION
    name = text(body, "metadata", "name") or text(body, "metadata", "generateName")
    spec = mapping(body, "spec")
    member = Member(
        id=name,
        kind=kind,
        name=name,
        namespace=text(body, "metadata", "namespace") or default_namespace,
        manifest=body,
        origin=origin,
        destination_namespace=text(spec, "destination", "namespace"),
        pin=written_wave(mapping(body, "metadata", "annotations")),
        step=step_of(body),
        sync_policy=SyncPolicy.from_manifest(
            mapping(spec, "template", "spec", "syncPolicy") or mapping(spec, "syncPolicy")
        ),
    )
    if (body["apiVersion"], body["kind"]) == (_API_VERSION, kind):
        return member
    remedy = f"write `apiVersion: {_API_VERSION}` and `kind: {kind}`"
    misspelt = BlindSpot("Kubernetes refuses its apiVersion or its kind", remedy, is_failure=True)
    return replace(member, sight=Sight.FAILED, blind_spots=(misspelt,))


def step_of(body: Json) -> Step:
    annotations = mapping(body, "metadata", "annotations")
    phases = hook_phases(annotations) or (Phase.Sync,)
    return Step(phases[0], written_wave(annotations) or 0)


def rendered_members(manifests: Iterable[Manifest], render: Outcome, namespace: str) -> list[Member]:
    members = []
    for manifest in manifests:
        if is_member(manifest.body):
            location = manifest.origin.locate(())
            producer = _RENDERERS.get(render.renderer) or producer_of_file(location)
            uses_plugin = render.parameters is not None
            origin = Origin(producer, location, render.folder, render.in_working_tree, uses_plugin)
            members.append(member_of(manifest.body, origin, namespace))
    return members


def producer_of_file(location: Location) -> Producer:
    return Producer.JSONNET if Path(location.file).suffix == ".jsonnet" else Producer.FILE


def _api_versions(body: Json) -> Iterable[str]:
    if text(body, "kind") == "CustomResourceDefinition":
        for version in sequence(body, "spec", "versions"):
            group_version = f"{text(body, 'spec', 'group')}/{text(version, 'name')}"
            yield from (group_version, f"{group_version}/{text(body, 'spec', 'names', 'kind')}")
