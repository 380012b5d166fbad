"""Argo CD's Application manifests: what they tell the sidecar, and how to switch them to it."""

from cmp.adopt.adoption import adopt
from cmp.adopt.reading import Application, read_applications

__all__ = ["Application", "adopt", "read_applications"]
