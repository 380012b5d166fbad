"""The output of `cmp fleet check`, `explain` and `graph`."""

from cmp.report.fleet.check import write_check
from cmp.report.fleet.explain import write_explain
from cmp.report.fleet.graph import write_graph

__all__ = ["write_check", "write_explain", "write_graph"]
