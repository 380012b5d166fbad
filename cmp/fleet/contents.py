"""What the walk keeps of a source's manifests."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from cmp.applicationset import Cluster, cluster_of
from cmp.argocd.annotations import hook_phases, written_wave
from cmp.argocd.application import Application, SyncPolicy
from cmp.fields import Json, mapping, sequence, text
from cmp.fleet.argocd_settings import ArgoCdSettings, settings_in_manifests
from cmp.fleet.model import Kind, Member, Origin, Producer
from cmp.limits import Limits
from cmp.model.step import Phase, Step
from cmp.sources import Outcome
from cmp.yamlio.manifest import Location, Loss, Manifest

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
    """Other API groups have a kind named Application too. A Skip or test hook is never created."""
    is_argo = text(body, "kind") in set(Kind) and text(body, "apiVersion").startswith("argoproj.io/")
    return is_argo and hook_phases(mapping(body, "metadata", "annotations")) != ()


def member_of(body: Json, origin: Origin, default_namespace: str = "") -> Member:
    kind = Kind(body["kind"])
    name = text(body, "metadata", "name") or text(body, "metadata", "generateName")
    policy, destination = (
        SyncPolicy.from_manifest(mapping(body, "spec", "template", "spec", "syncPolicy")),
        "",
    )
    if kind is Kind.APPLICATION:
        application = Application.from_manifest(body)
        policy, destination = application.sync_policy, application.destination.namespace
    return Member(
        id=name,
        kind=kind,
        name=name,
        namespace=text(body, "metadata", "namespace") or default_namespace,
        manifest=body,
        origin=origin,
        destination_namespace=destination,
        pin=written_wave(mapping(body, "metadata", "annotations")),
        step=step_of(body),
        sync_policy=policy,
    )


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
