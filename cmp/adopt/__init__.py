"""Argo CD's Application manifests: what they tell the sidecar, and how to switch them to it."""

from cmp.adopt.reading import SidecarCall, read_applications

__all__ = ["SidecarCall", "read_applications"]
