"""Finds what the resources of an app ask of each other. Says what is true, not what it may cost."""

from cmp.infer.build import infer

__all__ = ["infer"]
