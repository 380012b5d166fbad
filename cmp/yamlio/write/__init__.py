"""Writes the stream back with its annotations edited, and nothing else changed."""

from cmp.yamlio.write.block import dump
from cmp.yamlio.write.patch import operations
from cmp.yamlio.write.stream import write

__all__ = ["dump", "operations", "write"]
