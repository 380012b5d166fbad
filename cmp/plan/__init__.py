"""Turns dependencies into waves. Start reading at planner.py."""

from cmp.plan.planner import plan

__all__ = ["plan"]
