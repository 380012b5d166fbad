"""Adds the constraints of one phase, the most important first. A later one never undoes an earlier one."""

from cmp.argocd.wave_order import is_lifted
from cmp.config.options import Policy
from cmp.model.dependency import Dependency, Strength
from cmp.model.resource import Role
from cmp.plan.companions import Companions
from cmp.plan.constraints import CLOSES_CYCLE, NOT_AFTER_DEFAULT, PINNED, Bound, Constraints
from cmp.plan.distances import required_distance
from cmp.plan.model import Dropped
from cmp.plan.problem import Problem
from cmp.plan.releases import keep_releases_together
from cmp.plan.safety import why_unsafe_gate
from cmp.plan.wave_range import WaveRange

_KEEPS_SIDE = Bound("keeps its side of a pinned resource")
_OUT_OF_RANGE = Bound("would leave the range of computed waves")


def constrain(
    problem: Problem, wave_range: WaveRange, companions: Companions, default_wave: int
) -> Constraints:
    constraints = Constraints(problem, wave_range, default_wave)
    # What a sync cannot do without.
    _honour_required(constraints)
    _honour_pins(constraints)
    _honour_unless_pinned(constraints)
    # What keeps a sync from hanging.
    _take_prerequisites_along(constraints)
    _add_companions(constraints, companions.come_along)
    held_back_by_release = keep_releases_together(constraints)
    _follow_later_pins(constraints)
    _forbid_moving_later(constraints)
    _forbid_unsafe_moves(constraints)
    _add_companions(constraints, [*companions.hold_back, *held_back_by_release])
    # What saves a retry: first "no later" for all, then "earlier" where it still fits.
    _keep_preferred_no_later(constraints)
    _forbid_passing_earlier_pins(constraints)
    _keep_hints_no_later(constraints)
    _move_prerequisites_earlier(constraints)
    return constraints


def _honour_required(constraints: Constraints) -> None:
    for dependency in constraints.problem.required:
        constraints.add(dependency, required_distance(dependency))


def _honour_pins(constraints: Constraints) -> None:
    # Upper bounds spread to prerequisites and lower ones to consumers; this order visits each resource once.
    by_wave = sorted(constraints.problem.pins.items(), key=lambda pin: pin[1])
    for resource, wave in by_wave:
        constraints.at_most(resource, wave, PINNED)
    for resource, wave in reversed(by_wave):
        constraints.at_least(resource, wave, PINNED)


def _honour_unless_pinned(constraints: Constraints) -> None:
    """Adds the dependencies of that strength.

    The first loop keeps them from moving a resource ahead of a pinned prerequisite that it only prefers, such
    as a webhook configuration ahead of its Service.
    """
    problem = constraints.problem
    for dependency in problem.dependencies[Strength.PREFERRED] if problem.pins else ():
        if (
            dependency.prerequisite in problem.pins
            and problem.holds_as_written(dependency)
            and not is_lifted(dependency)
        ):
            constraints.add(dependency, 0)
    for dependency in problem.dependencies[Strength.UNLESS_PINNED]:
        if not constraints.add_or_drop(dependency, required_distance(dependency)):
            constraints.add(dependency, 0)


def _take_prerequisites_along(constraints: Constraints) -> None:
    """Whatever has to move takes along even its weakest prerequisites, if they were no later as written."""
    problem = constraints.problem
    for dependency in (*problem.dependencies[Strength.PREFERRED], *problem.dependencies[Strength.HINT]):
        if problem.holds_as_written(dependency) and not why_unsafe_gate(
            dependency.prerequisite, problem.graph
        ):
            constraints.add(dependency, 0)


def _add_companions(constraints: Constraints, dependencies: list[Dependency]) -> None:
    for dependency in dependencies:
        constraints.add_companion(dependency)


def _follow_later_pins(constraints: Constraints) -> None:
    """A consumer follows a prerequisite that is pinned above 0. For a hint, it passes no other pin."""
    problem, wave_range = constraints.problem, constraints.wave_range
    if not wave_range.has_later_pins:
        return
    dependencies = [*problem.dependencies[Strength.PREFERRED], *problem.dependencies[Strength.HINT]]
    for dependency in sorted(dependencies, key=lambda one: problem.position[one.consumer]):
        wave = constraints.lowest(dependency.prerequisite)
        passes_pin = wave > wave_range.before_next_pin(max(0, constraints.lowest(dependency.consumer)))
        may_follow = dependency.prerequisite.is_active and not passes_pin
        if wave > 0 and (may_follow or dependency.strength is Strength.PREFERRED):
            _add_as_minimal_would(constraints, dependency)


def _add_as_minimal_would(constraints: Constraints, dependency: Dependency) -> None:
    """For a dependency with a pinned end, which takes its distance before other pins limit the waves."""
    distance = constraints.distance_under(Policy.MINIMAL, dependency)
    if why_unsafe_gate(dependency.prerequisite, constraints.problem.graph):
        distance = 0
    if not constraints.add(dependency, distance):
        constraints.add(dependency, 0)


def _forbid_moving_later(constraints: Constraints) -> None:
    """A prerequisite moves earlier rather than its consumer later, so bystanders stay in the last wave."""
    problem, wave_range = constraints.problem, constraints.wave_range
    for resource in reversed(constraints.unpinned):
        if problem.mounts(resource):
            # A PersistentVolumeClaim goes wherever its first pod does.
            continue
        lowest = max(constraints.lowest(resource), problem.overridden.get(resource, 0))
        if lowest <= constraints.default_wave:
            constraints.at_most(resource, constraints.default_wave, NOT_AFTER_DEFAULT)
        elif wave_range.has_later_pins:
            constraints.at_most(resource, max(lowest, wave_range.before_next_pin(lowest)), _KEEPS_SIDE)
        else:
            # It opens a new last wave. The bystanders have to come too, or they would be gates.
            constraints.required_default = max(constraints.required_default, lowest)


def _forbid_unsafe_moves(constraints: Constraints) -> None:
    """Has no effect on a resource that a required dependency has moved already."""
    for resource in constraints.unpinned:
        if why := constraints.problem.unsafe_to_move.get(resource):
            constraints.at_least(resource, constraints.default_wave, Bound(why, rises_with_default=True))


def _keep_preferred_no_later(constraints: Constraints) -> None:
    for dependency in constraints.problem.dependencies[Strength.PREFERRED]:
        if dependency.consumer in constraints.problem.pins:
            _add_as_minimal_would(constraints, dependency)
        constraints.add_or_drop(dependency, 0)


def _forbid_passing_earlier_pins(constraints: Constraints) -> None:
    """Also keeps the waves in range, unless a chain of required dependencies is longer than that."""
    wave_range, after_pins = constraints.wave_range, constraints.wave_range.after_earlier_pins
    lowest = min([wave_range.lowest, *map(constraints.highest, constraints.unpinned)])
    if not constraints.problem.pins:
        enough = constraints.default_wave + wave_range.lowest - lowest
        constraints.preferred_default = max(constraints.preferred_default, enough)
    for resource in constraints.unpinned:
        keeps_side = resource.is_active and resource.traits.role is not Role.CLAIM
        if (
            keeps_side
            and after_pins is not None
            and not constraints.at_least(resource, after_pins, _KEEPS_SIDE)
        ):
            constraints.ask_for_higher_default(resource, after_pins)
        constraints.at_least(resource, lowest, _OUT_OF_RANGE)


def _keep_hints_no_later(constraints: Constraints) -> None:
    for dependency in constraints.problem.dependencies[Strength.HINT]:
        constraints.add_or_drop(dependency, 0)


def _move_prerequisites_earlier(constraints: Constraints) -> None:
    """Puts each prerequisite a wave ahead of its consumer, where the policy asks for that and it fits.

    Pins may leave few waves, so the distances that even `minimal` asks for are tried first.
    """
    problem, dropped = constraints.problem, constraints.dropped
    rounds = [(problem.dependencies[Strength.PREFERRED], Policy.MINIMAL)]
    rounds += [(problem.dependencies[strength], problem.policy) for strength in Strength]
    # Finding a cycle by trying costs its whole length, so once there is one, all are found together.
    # Resources on one cycle then have the same number in this list.
    knots: list[int] = []
    for dependencies, policy in rounds:
        for dependency in dependencies:
            if not constraints.distance_under(policy, dependency) or (dropped and dependency in dropped):
                continue
            first, then = problem.ends(dependency)
            if knots and knots[first] == knots[then]:
                dropped[dependency] = Dropped(dependency, 1, CLOSES_CYCLE)
            elif not constraints.add_or_drop(dependency, 1) and not knots:
                knots = constraints.system.knots()
