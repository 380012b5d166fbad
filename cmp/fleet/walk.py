"""Follows the roots to every member, one generation at a time, so that no result depends on timing.

A fleet describes its own surroundings: one app holds a cluster's Secret, another argocd-cm. So the walk is
repeated until it learns nothing new. A repeat examines only the members to which the news could matter.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase

from cmp.argocd.application import Application
from cmp.check.workers import Crash, Progress, run_all
from cmp.errors import InputError
from cmp.fleet.capabilities import is_refusal
from cmp.fleet.contents import Contents
from cmp.fleet.examine import Sighting, Surroundings, examine
from cmp.fleet.marks import failed, unrendered
from cmp.fleet.model import Member, Sight
from cmp.fleet.tree import Node, Tree

MOST_MEMBERS = 20_000
# A chart of Applications may well render itself with other values, but not without end.
MOST_NESTED_RENDERS = 4
_MOST_WALKS = 10


@dataclass(slots=True)
class Walk:
    roots: Contents
    around: Surroundings
    leave_out: Sequence[str]
    jobs: int
    progress: Progress
    _sightings: dict[str, Sighting] = field(default_factory=dict)
    _adopted: set[str] = field(default_factory=set)

    def run(self) -> Tree:
        self._learn(self.roots)
        for _ in range(_MOST_WALKS):
            tree = self._walk()
            contents = self.roots
            for node in tree.nodes:
                contents |= replace(node.sighting.contents, children=())
            adopted = set(map(_key, tree.adopted)) - self._adopted
            self._adopted |= adopted
            if not self._learn(contents) and not adopted:
                return tree
        raise InputError(
            f"the fleet still grows after {_MOST_WALKS} walks; look for an ApplicationSet whose Applications "
            "make cluster Secrets that its own generator selects"
        )

    def _walk(self) -> Tree:
        tree = Tree(self.around.clusters)
        self._descend(tree, [root for root in self.roots.children if _key(root) not in self._adopted])
        # The member that adopted a root may be gone from this walk.
        self._descend(tree, [root for root in self.roots.children if not tree.namesakes(root)])
        return tree

    def _descend(self, tree: Tree, roots: list[Member]) -> None:
        generation = [node for root in roots if (node := tree.add(root, None))]
        while generation:
            if len(tree.nodes) > MOST_MEMBERS:
                raise InputError(
                    f"the roots lead to more than {MOST_MEMBERS:,} Applications; look for a loop, or name "
                    "fewer roots"
                )
            self._examine(generation)
            generation = [
                node
                for parent in generation
                for child in sorted(parent.sighting.contents.children, key=lambda member: member.name)
                if (node := tree.add(child, parent))
            ]

    def _examine(self, generation: list[Node]) -> None:
        keys = {}
        for node in generation:
            if member := self._settled(node):
                node.sighting = Sighting(member)
            else:
                keys[node] = _key(node.listed)
        new = {key: node.listed for node, key in keys.items() if key not in self._sightings}
        results = run_all(
            lambda member: examine(member, self.around), [*new.values()], self.jobs, self.progress
        )
        for (key, member), result in zip(new.items(), results, strict=True):
            if isinstance(result, Crash):
                remedy = "run `cmp check` on its source to see more, or leave it out in the config file"
                result = Sighting(failed(member, f"its check ended with {result.cause}", remedy))
            self._sightings[key] = result
        for node, key in keys.items():
            node.sighting = self._sightings[key]

    def _settled(self, node: Node) -> Member | None:
        """A member that is not to be rendered."""
        member = node.listed
        if any(fnmatchcase(member.name, pattern) for pattern in self.leave_out):
            return unrendered(member, Sight.LEFT_OUT)
        if member.blind_spots:
            return unrendered(member, member.sight, *member.blind_spots)
        places = _places(member)
        repeats = [step.listed.name for step in node.lineage() if places and _places(step.listed) == places]
        if len(repeats) > MOST_NESTED_RENDERS:
            reason = f"it is part of a loop, in which one source renders itself: {' -> '.join(repeats[::-1])}"
            return failed(member, reason, "point it at another source, or leave it out in the config file")
        return None

    def _learn(self, contents: Contents) -> bool:
        """Takes in what the fleet says, and forgets each sighting that may now differ. True if one did."""
        before = self.around
        clusters = {cluster.name: cluster for cluster in reversed((*self.roots.clusters, *contents.clusters))}
        self.around = replace(
            before,
            sources=replace(before.sources, kustomize_build_options=contents.settings.build_options_text),
            clusters=tuple(clusters[name] for name in sorted(clusters)),
            api_versions=contents.api_versions,
        )
        stale = [key for key, sighting in self._sightings.items() if _is_stale(sighting, before, self.around)]
        for key in stale:
            del self._sightings[key]
        return bool(stale) or before.clusters != self.around.clusters


def _is_stale(sighting: Sighting, before: Surroundings, now: Surroundings) -> bool:
    if sighting.member.is_set:
        return sighting.uses_clusters and before.clusters != now.clusters
    # Build options and API versions only turn failures into renders.
    failures = [spot.reason for spot in sighting.member.blind_spots if spot.is_failure]
    if any(map(is_refusal, failures)):
        return not now.api_versions <= before.api_versions
    has_new_options = before.sources.kustomize_build_options != now.sources.kustomize_build_options
    return has_new_options and any("kustomize" in failure for failure in failures)


def _key(member: Member) -> str:
    return json.dumps([member.manifest, member.namespace, member.pin, repr(member.origin)], default=str)


def _places(member: Member) -> list[tuple[str, str, str]]:
    sources = Application.from_manifest(member.manifest).sources
    return [(source.repo_url, source.path, source.chart) for source in sources]
