"""A resource moves earlier only together with whatever it may be waiting for.

Each such wait becomes a "no later" dependency, if the source's own waves honour it. So it moves nothing by
itself. When something does move the resource, its companions come along. A companion that is unsafe to move
holds it back instead, unless a required dependency leaves no choice.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cmp.fields import FieldPath
from cmp.model.dependency import Dependency, Relation, Rule, Strength
from cmp.model.graph import PossibleWait
from cmp.model.groups import GROUP, MOST_APART
from cmp.model.resource import Resource
from cmp.plan.problem import Problem
from cmp.plan.safety import why_unsafe_gate

POSSIBLE_PROVIDER = Rule("safety/possible-maker", "It may provide something that a moved resource needs.")


class Companions(NamedTuple):
    # The prerequisites of these may become gates.
    come_along: list[Dependency]
    hold_back: list[Dependency]


def find_companions(problem: Problem) -> Companions:
    companions = Companions([], [])
    for waiters in _waiters_by_list(problem):
        if len(waiters) <= MOST_APART:
            for waiter, wait in waiters.items():
                _add(problem, companions, waiter, wait, on_behalf_of=[waiter])
            continue
        first = next((one for one in waiters if not why_unsafe_gate(one, problem.graph)), next(iter(waiters)))
        _add(problem, companions, first, waiters[first], on_behalf_of=list(waiters))
        for waiter, wait in waiters.items():
            if waiter is not first:
                _keep(problem, companions, no_later(first, waiter, GROUP, wait.path), wait)
    return companions


def no_later(first: Resource, then: Resource, rule: Rule, path: FieldPath) -> Dependency:
    return Dependency(first, then, Relation.SUPPORTS, Strength.UNLESS_PINNED, rule, then, path)


def _waiters_by_list(problem: Problem) -> list[dict[Resource, PossibleWait]]:
    """The resources that share a list of candidates and a wave, prerequisites first."""
    waiters: dict[tuple[int, int], dict[Resource, PossibleWait]] = {}
    for resource in problem.resources:
        for wait in _waits_of(problem, resource):
            key = id(wait.candidates), problem.written_wave(resource)
            waiters.setdefault(key, {}).setdefault(resource, wait)
    return list(waiters.values())


def _waits_of(problem: Problem, resource: Resource) -> Iterator[PossibleWait]:
    yield from problem.graph.possible_waits.get(resource, ())
    for unmet in problem.unmet.get(resource, ()):
        yield PossibleWait(POSSIBLE_PROVIDER, unmet.path, unmet.possible_providers, is_specific=True)


def _add(
    problem: Problem,
    companions: Companions,
    waiter: Resource,
    wait: PossibleWait,
    on_behalf_of: Sequence[Resource],
) -> None:
    candidates = [
        candidate
        for candidate in wait.candidates
        if candidate is not waiter
        and candidate in problem.position
        and problem.written_wave(candidate) <= problem.written_wave(waiter)
    ]
    if candidates and not wait.is_specific:
        waiters = problem.callers.mask(on_behalf_of)
        candidates = [one for one in candidates if not problem.callers.prerequisites_of(one) & waiters]
    for candidate in candidates:
        _keep(problem, companions, no_later(candidate, waiter, wait.rule, wait.path), wait)


def _keep(problem: Problem, companions: Companions, dependency: Dependency, wait: PossibleWait) -> None:
    candidate = dependency.prerequisite
    is_worth_the_risk = wait.is_specific and candidate.traits.gate
    if is_worth_the_risk or not why_unsafe_gate(candidate, problem.graph):
        companions.come_along.append(dependency)
    else:
        companions.hold_back.append(dependency)
