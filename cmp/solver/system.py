"""Constraints `value(first) + distance <= value(then)`, and bounds. What does not fit is refused.

Each variable's lowest and highest possible value is always exact, so a constraint that does not fit is
seen at once. Numbering the variables in dependency order keeps propagation linear.
"""

from collections.abc import Sequence
from heapq import heapify, heappop, heappush
from typing import Generic, NamedTuple, TypeVar

from cmp.solver.graphs import knots

Label = TypeVar("Label")
# Beyond any 64-bit wave.
UNBOUNDED = 2**80


class Trace(NamedTuple, Generic[Label]):
    """Why a variable has a bound: the constraints that lead from it to another, and that one's own bound."""

    constraints: list[Label]
    end: int
    label: Label | None


class _Side(Generic[Label]):
    """Lower bounds. Upper bounds are the lower bounds of the mirrored system."""

    def __init__(self, size: int, direction: int) -> None:
        self.bounds = [-UNBOUNDED] * size
        # The variable whose bound gave this one, or -1; and the label of the constraint or bound.
        self.causes: list[tuple[int, Label | None]] = [(-1, None)] * size
        self.arcs: list[dict[int, tuple[int, Label]]] = [{} for _ in range(size)]
        self._direction = direction

    def lift(self, start: int, bound: int, cause: tuple[int, Label]) -> bool:
        """Fails, changing nothing, if the rise comes round to its own cause."""
        bounds, causes, direction = self.bounds, self.causes, self._direction
        undo = [(start, bounds[start], causes[start])]
        bounds[start], causes[start] = bound, cause
        pending = [(start * direction, bound)]
        while pending:
            key, bound = heappop(pending)
            variable = key * direction
            if bound < bounds[variable]:
                continue
            for other, (distance, label) in self.arcs[variable].items():
                if bound + distance <= bounds[other]:
                    continue
                if other == cause[0]:
                    for changed, old_bound, old_cause in reversed(undo):
                        bounds[changed], causes[changed] = old_bound, old_cause
                    return False
                undo.append((other, bounds[other], causes[other]))
                bounds[other], causes[other] = bound + distance, (variable, label)
                heappush(pending, (other * direction, bound + distance))
        return True

    def trace(self, variable: int) -> Trace[Label]:
        constraints: list[Label] = []
        while True:
            source, label = self.causes[variable]
            if source < 0 or label is None:
                return Trace(constraints, variable, label)
            constraints.append(label)
            variable = source


class System(Generic[Label]):
    def __init__(self, size: int) -> None:
        self._below: _Side[Label] = _Side(size, 1)
        self._above: _Side[Label] = _Side(size, -1)

    def lowest(self, variable: int) -> int:
        return self._below.bounds[variable]

    def highest(self, variable: int) -> int:
        return -self._above.bounds[variable]

    def why_lowest(self, variable: int) -> Trace[Label]:
        return self._below.trace(variable)

    def why_highest(self, variable: int) -> Trace[Label]:
        return self._above.trace(variable)

    def cause_of_lowest(self, variable: int) -> Label | None:
        return self._below.causes[variable][1]

    def cause_of_highest(self, variable: int) -> Label | None:
        return self._above.causes[variable][1]

    def knots(self) -> list[int]:
        """Variables with the same number are on a cycle, so no distance fits between them."""
        return knots(self._below.arcs)

    def require(self, first: int, then: int, distance: int, label: Label) -> bool:
        """Adds a constraint if it fits."""
        below, above = self._below, self._above
        known = below.arcs[first].get(then)
        if known is not None and known[0] >= distance:
            return True
        low = below.bounds[first] + distance
        if low > -above.bounds[then] or (first == then and distance):
            return False
        # The commonest cycle is seen here, without raising all that follows `then` first.
        if (back := below.arcs[then].get(first)) and back[0] + distance > 0:
            return False
        if low > below.bounds[then] and not below.lift(then, low, (first, label)):
            return False
        mirrored = above.bounds[then] + distance
        # Leaving unbounded values alone spares a walk down the whole of a long chain for each new link.
        if mirrored > above.bounds[first] and above.bounds[then] > -UNBOUNDED:
            above.lift(first, mirrored, (then, label))
        below.arcs[first][then] = above.arcs[then][first] = distance, label
        return True

    def at_least(self, variable: int, value: int, label: Label) -> bool:
        if value > -self._above.bounds[variable]:
            return False
        return value <= self._below.bounds[variable] or self._below.lift(variable, value, (-1, label))

    def at_most(self, variable: int, value: int, label: Label) -> bool:
        if value < self._below.bounds[variable]:
            return False
        return -value <= self._above.bounds[variable] or self._above.lift(variable, -value, (-1, label))

    def solve(self, preferred: Sequence[int]) -> tuple[list[int], list[Label | None]]:
        """Starts each variable as near to its preference as it may be, and pulls prerequisites earlier.

        Also gives, for each variable, the constraint that pulled it, if any did.
        """
        values = [max(low, value) for low, value in zip(self._below.bounds, preferred, strict=True)]
        values = [min(value, -high) for high, value in zip(self._above.bounds, values, strict=True)]
        pulled_by: list[Label | None] = [None] * len(values)
        pending = [(-variable, value) for variable, value in enumerate(values)]
        heapify(pending)
        while pending:
            key, value = heappop(pending)
            if value > values[-key]:
                continue
            for other, (distance, label) in self._above.arcs[-key].items():
                if value - distance < values[other]:
                    values[other], pulled_by[other] = value - distance, label
                    heappush(pending, (-other, value - distance))
        return values, pulled_by
