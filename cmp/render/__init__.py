"""Turns a source into bytes as Argo CD's repo-server would. The only stage that starts processes."""

from cmp.render.next_program import hand_over
from cmp.render.repository import resolve_in_repository
from cmp.render.request import NativeOptions, RenderRequest
from cmp.render.sources import read_bytes, render

__all__ = ["NativeOptions", "RenderRequest", "hand_over", "read_bytes", "render", "resolve_in_repository"]
