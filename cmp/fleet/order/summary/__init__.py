"""Reduces one app to what it provides and requires. This runs in a worker, which knows no other app."""

from cmp.fleet.order.summary.build import summarise

__all__ = ["summarise"]
