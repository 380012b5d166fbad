"""Graph work on plain numbers. Knows no Kubernetes kind."""

from cmp.solver.graphs import ancestor_masks, dependency_order, reach, strict_cycles
from cmp.solver.system import System

__all__ = ["System", "ancestor_masks", "dependency_order", "reach", "strict_cycles"]
