"""The workloads of one release wait for each other in ways that no manifest shows, so they share a wave.

A release is split into parts only where every later workload is a consumer of every earlier one, since the
earlier ones then cannot be waiting for the later ones.
"""

from collections.abc import Iterator
from itertools import accumulate
from operator import and_

from cmp.infer.pod_text import uses_kubectl
from cmp.infer.release_labels import chart_of
from cmp.model.dependency import Dependency, Rule
from cmp.model.graph import Release
from cmp.model.resource import Resource
from cmp.plan.companions import no_later
from cmp.plan.constraints import Constraints
from cmp.plan.problem import Problem
from cmp.plan.safety import why_unsafe_gate

SAME_RELEASE = Rule("safety/release", "The workloads of one release may wait for each other.")


def keep_releases_together(constraints: Constraints) -> list[Dependency]:
    """Returns the dependencies on the workloads that cannot come along, and so hold the others back."""
    problem = constraints.problem
    hold_back = []
    for release in problem.graph.releases:
        for part in _parts(problem, release):
            for workloads in _by_chart_if_split(constraints, part):
                hold_back += _keep_together(constraints, workloads, release)
    return hold_back


def _keep_together(constraints: Constraints, workloads: list[Resource], release: Release) -> list[Dependency]:
    problem = constraints.problem
    movable = [workload for workload in workloads if _may_come_along(problem, workload)]
    if not movable:
        return []
    leader = _tie(constraints, movable)
    staying = [workload for workload in workloads if not _may_come_along(problem, workload)]
    for workload in staying:
        constraints.add_companion(_no_later(leader, workload))
    for store in _stores_ahead_of(problem, release, leader):
        if _may_come_along(problem, store):
            constraints.add_companion(_no_later(store, leader))
        else:
            staying.append(store)
    return [_no_later(workload, leader) for workload in staying]


def _by_chart_if_split(constraints: Constraints, part: list[Resource]) -> list[list[Resource]]:
    """Where requirements split a part anyway, a workload most likely waits for those of its own chart.

    So in an umbrella chart, a subchart with a webhook goes ahead alone, and the application stays together.
    """
    if (
        len({constraints.lowest(workload) for workload in part if workload not in constraints.problem.pins})
        < 2
    ):
        return [part]
    by_chart: dict[str, list[Resource]] = {}
    for workload in part:
        by_chart.setdefault(chart_of(workload), []).append(workload)
    return list(by_chart.values())


def _parts(problem: Problem, release: Release) -> Iterator[list[Resource]]:
    """A workload that is pinned to another wave than 0 has been parted from the rest by its author."""
    consumers = problem.consumers
    workloads = [
        one for one in release.workloads if one in problem.position and not problem.written_wave(one)
    ]
    workloads.sort(key=lambda one: (consumers.prerequisites_of(one).bit_count(), problem.position[one]))
    from_last = accumulate(map(consumers.prerequisites_of, reversed(workloads)), and_)
    awaited_by_rest = list(from_last)[::-1]
    part: list[Resource] = []
    earlier = 0
    for workload, awaited in zip(workloads, awaited_by_rest, strict=True):
        if part and earlier & awaited == earlier:
            yield part
            part = []
        part.append(workload)
        earlier |= consumers.mask([workload])
    yield part


def _tie(constraints: Constraints, workloads: list[Resource]) -> Resource:
    """Ties them to a leader, which is returned. One that is required to come later leads a further group."""
    leaders: list[Resource] = []
    for workload in workloads:
        for leader in dict.fromkeys([*leaders[:1], *leaders[-1:]]):
            if constraints.add_companion(_no_later(workload, leader)):
                constraints.add_companion(_no_later(leader, workload))
                break
        else:
            leaders.append(workload)
    return leaders[0]


def _stores_ahead_of(problem: Problem, release: Release, leader: Resource) -> Iterator[Resource]:
    consumers = problem.consumers
    for store in release.standalone_stores:
        is_with_it = store in problem.position and not problem.written_wave(store)
        if is_with_it and not consumers.contains(consumers.prerequisites_of(store), leader):
            yield store


def _may_come_along(problem: Problem, workload: Resource) -> bool:
    """Not if it lacks something that only a custom resource could provide, since that may well come later."""
    if workload.is_job:
        # A migration may be what the servers wait for. A Job that runs kubectl may wait for anything.
        return workload.traits.gate and not uses_kubectl(workload)
    if why_unsafe_gate(workload, problem.graph):
        return False
    providers = (unmet.possible_providers for unmet in problem.unmet.get(workload, ()))
    return not any(found and found[0].traits.opaque for found in providers)


def _no_later(first: Resource, then: Resource) -> Dependency:
    return no_later(first, then, SAME_RELEASE, ("metadata", "labels"))
