"""A fleet as plain values. They pass between processes, and hold none of an app's rendered manifests."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from typing import Any

from cmp.argocd.application import SyncPolicy
from cmp.check.outcome import Outcome
from cmp.fields import Json, labels
from cmp.model.records import Record
from cmp.model.step import Phase, Step
from cmp.yamlio.manifest import Location

IN_CLUSTER = "in-cluster"
BASELINE_NAME = ".autowave-baseline.yaml"


class Kind(StrEnum):
    APPLICATION = "Application"
    SET = "ApplicationSet"


class Sight(StrEnum):
    """How much of an Application was rendered, or how much of an ApplicationSet was expanded."""

    SEEN = "seen"
    PARTLY_SEEN = "partly-seen"
    # Out of reach: offline, another plugin, a generator that calls a service.
    UNSEEN = "unseen"
    # Within reach, and broken.
    FAILED = "failed"
    # The fleet's config file excludes it.
    LEFT_OUT = "left-out"


class Producer(StrEnum):
    """What gave a member's manifest. It decides where an order can be written."""

    FILE = "file"
    KUSTOMIZE = "kustomize"
    HELM = "helm"
    JSONNET = "jsonnet"
    SET = "set"


@dataclass(frozen=True, slots=True)
class Origin:
    producer: Producer
    # The manifest's first line in a file or template. For the child of a set, that of the set.
    location: Location
    # The folder or file that was rendered. None for the child of a set.
    source: Path | None = None
    # False for a chart or repository that was pulled into the cache, which must not be written.
    is_in_checkout: bool = True
    # Whether the source goes through `cmp generate`.
    uses_plugin: bool = False


@dataclass(frozen=True, slots=True)
class BlindSpot:
    """Why a source or a generator was not seen."""

    reason: str
    remedy: str
    is_failure: bool = False
    # The names of the charts that it would have rendered, which a rule file may know.
    charts: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Member:
    """An Application or an ApplicationSet."""

    # Unique in the fleet and fit to show: the name, qualified only where another member shares it.
    id: str
    kind: Kind
    name: str
    # Its own namespace, which is not its destination.
    namespace: str
    manifest: Json
    origin: Origin
    # The id of the Application that syncs it, or of the set that generates it. None for a root.
    parent: str | None = None
    # The destination's name, or its server where no cluster Secret names it. Empty for a set.
    cluster: str = ""
    destination_namespace: str = ""
    # The wave in its manifest, before the parent's plugin changes it.
    pin: int | None = None
    # Its place in its parent's sync, after the parent's plugin.
    step: Step = Step(Phase.Sync, 0)  # noqa: RUF009 - a tuple
    # For a set, that of its template.
    sync_policy: SyncPolicy = field(default_factory=SyncPolicy)
    uses_plugin: bool = False
    sight: Sight = Sight.UNSEEN
    blind_spots: tuple[BlindSpot, ...] = ()
    # The API versions without which one of its charts refuses to render.
    required_api_versions: tuple[str, ...] = ()
    # Its own findings. None for a set, and where nothing was rendered.
    outcome: Outcome | None = None
    # What it provides and requires, for ordering.
    summary: Any = None
    # Its own graph, where a report asked for it.
    drawing: Any = None
    # What it would be with the plugin, where `cmp adopt` asked and that differs.
    trial: "Member | None" = None

    @property
    def is_set(self) -> bool:
        return self.kind is Kind.SET

    @property
    def labels(self) -> dict[str, str]:
        return labels(self.manifest, "metadata", "labels")

    @property
    def findings(self) -> list[Record]:
        return self.outcome.findings if self.outcome else []


@dataclass(frozen=True)
class Fleet:
    # The working tree's root.
    checkout: Path
    # By id; a parent comes before its children.
    members: dict[str, Member]
    # The kinds whose health Argo CD is known to await, by the fleet's own settings or its config file.
    health_checks: frozenset[Kind] = frozenset()
    # Findings about the fleet as a whole, such as an Application that is defined twice.
    findings: list[Record] = field(default_factory=list)
    # The codes that the config file silences.
    silence: frozenset[str] = frozenset()
    # How many findings the baseline file accepted. They are no longer among the findings.
    accepted: int = 0
    # How many findings the config file hid. Each outcome counts those that its own config file hid.
    silenced: int = 0
    # Where the accepted findings are kept. The file need not exist.
    baseline: Path = Path(BASELINE_NAME)

    @property
    def applications(self) -> list[Member]:
        return [member for member in self.members.values() if not member.is_set]

    def children(self, parent: str | None) -> list[Member]:
        """The roots, for None."""
        return self._children.get(parent, [])

    def ancestors(self, member: Member) -> Iterator[Member]:
        """Its parent first."""
        while member.parent is not None:
            member = self.members[member.parent]
            yield member

    @cached_property
    def _children(self) -> dict[str | None, list[Member]]:
        children: dict[str | None, list[Member]] = {}
        for member in self.members.values():
            children.setdefault(member.parent, []).append(member)
        return children
