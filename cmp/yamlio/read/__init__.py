"""Reads rendered bytes as Argo CD does, and keeps the text for the writer."""

from cmp.yamlio.read.documents import Document, read_documents
from cmp.yamlio.read.stream import Stream, read

__all__ = ["Document", "Stream", "read", "read_documents"]
