"""The waves that a phase's pins leave open to its unpinned resources."""

from bisect import bisect_right

from cmp.config.options import Policy
from cmp.plan.distances import preferred_distance
from cmp.plan.problem import Problem

# Computed waves stay this close to 0, or to pins that are further out.
WIDEST = 100


class WaveRange:
    def __init__(self, problem: Problem) -> None:
        pins = problem.pins
        first, last = min(pins.values(), default=0), max(pins.values(), default=0)
        self._active_pins = sorted({wave for resource, wave in pins.items() if resource.is_active})
        self.has_later_pins = max([last, *problem.overridden.values()]) > 0
        self.lowest = -WIDEST if first >= -WIDEST else first - WIDEST
        self._highest = WIDEST if last <= WIDEST else last + WIDEST
        # A wave after the last one would make a gate of what is pinned there.
        if any(wave == last >= 0 and resource in problem.unsafe_to_move for resource, wave in pins.items()):
            self._highest = last
        # An unpinned active resource stays behind those that are pinned below 0.
        self.after_earlier_pins = max((wave + 1 for wave in self._active_pins if wave < 0), default=None)
        self.highest_default = self.before_next_pin(0) if _may_leave_zero(problem) else 0

    def before_next_pin(self, wave: int) -> int:
        """The highest wave that is still ahead of the next pinned active resource."""
        following = bisect_right(self._active_pins, wave)
        if following == len(self._active_pins):
            return self._highest
        return min(self._highest, self._active_pins[following] - 1)


def _may_leave_zero(problem: Problem) -> bool:
    """Whether the default wave may rise. What is pinned at 0 stays behind, and may need what rises."""
    at_zero = {resource for resource, wave in problem.pins.items() if wave == 0 and resource.is_active}
    return not at_zero or at_zero <= {
        dependency.prerequisite
        for dependencies in problem.dependencies.values()
        for dependency in dependencies
        if preferred_distance(dependency, Policy.LAYERED)
    }
