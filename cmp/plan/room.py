"""The room that a phase's pins leave for its unpinned objects."""

from bisect import bisect_right

from cmp.config.options import Policy
from cmp.plan.demands import want_gap
from cmp.plan.problem import Problem

WIDEST = 100


class Room:
    def __init__(self, problem: Problem) -> None:
        pins = problem.pins
        first, last = min(pins.values(), default=0), max(pins.values(), default=0)
        self._active = sorted({wave for resource, wave in pins.items() if resource.is_active})
        self.has_later_pins = max([last, *problem.freed.values()]) > 0
        self.bottom = -WIDEST if first >= -WIDEST else first - WIDEST
        self._top = WIDEST if last <= WIDEST else last + WIDEST
        # Any wave after the last would have it awaited.
        if any(wave == last >= 0 and resource in problem.anchors for resource, wave in pins.items()):
            self._top = last
        # An unpinned active object stays after this pinned one.
        self.floor = max((wave + 1 for wave in self._active if wave < 0), default=None)
        self.latest_home = self.before_next_pin(0) if self._may_pass_zero(problem) else 0

    def before_next_pin(self, wave: int) -> int:
        following = bisect_right(self._active, wave)
        return min(self._top, self._active[following] - 1) if following < len(self._active) else self._top

    @staticmethod
    def _may_pass_zero(problem: Problem) -> bool:
        """Only prerequisites may be left behind at 0: anything else may silently need what moves."""
        at_zero = {resource for resource, wave in problem.pins.items() if wave == 0 and resource.is_active}
        dependencies = (
            (dependency for dependencies in problem.dependencies.values() for dependency in dependencies)
            if at_zero
            else ()
        )
        return at_zero <= {
            dependency.prerequisite for dependency in dependencies if want_gap(dependency, Policy.LAYERED)
        }
