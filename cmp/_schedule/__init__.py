"""Graph work on plain numbers. Knows no Kubernetes kind."""

from cmp._schedule.graphs import dependency_order, reach, strict_cycles
from cmp._schedule.system import System

__all__ = ["System", "dependency_order", "reach", "strict_cycles"]
