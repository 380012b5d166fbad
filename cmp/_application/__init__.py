"""Argo CD's Application manifests: what they tell the sidecar, and how to switch them to it."""

from cmp._application.adoption import adopt
from cmp._application.reading import Application, read_applications

__all__ = ["Application", "adopt", "read_applications"]
