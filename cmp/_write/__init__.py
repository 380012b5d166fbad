"""Writes the stream back with its annotations edited, and nothing else changed."""

from cmp._write.block import dump
from cmp._write.patch import operations
from cmp._write.stream import write

__all__ = ["dump", "operations", "write"]
