"""Turns a source into bytes as Argo CD's repo-server would. The only stage that starts processes."""

from cmp.render.entry import read_bytes, render
from cmp.render.process.next_program import hand_over
from cmp.render.repository import resolve_in_repository
from cmp.render.request import NativeOptions, RenderRequest

__all__ = ["NativeOptions", "RenderRequest", "hand_over", "read_bytes", "render", "resolve_in_repository"]
