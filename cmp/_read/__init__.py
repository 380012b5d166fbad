"""Reads rendered bytes as Argo CD does, and keeps the text for the writer."""

from cmp._read.documents import Document, read_documents
from cmp._read.stream import Stream, read

__all__ = ["Document", "Stream", "read", "read_documents"]
