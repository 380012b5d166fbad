"""Turns edges into constraints, under a policy, the phases, the pins and the rules of safety."""

from cmp.plan.planner import plan

__all__ = ["plan"]
