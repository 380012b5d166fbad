"""The plain values that pass from rendering to reading, and from there to every later stage."""

from dataclasses import dataclass
from typing import NamedTuple, Protocol

from cmp.fields import FieldPath, Json


class Chunk(NamedTuple):
    """Rendered bytes, and the name under which messages refer to them."""

    name: str
    data: bytes
    # Argo CD reads the files of a directory source by other rules than a renderer's output.
    from_directory: bool = False


class Location(NamedTuple):
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class Loss(NamedTuple):
    """Text that is written but not read, although its author most likely meant it to be."""

    location: Location
    message: str
    remedy: str


class Origin(Protocol):
    def locate(self, path: FieldPath) -> Location:
        """Where a field is written, or else its nearest ancestor. May be slow: call it only to report."""


@dataclass(frozen=True, slots=True, eq=False)
class Manifest:
    """One resource as Argo CD reads it, less the CRD schemas, which no rule reads."""

    body: Json
    origin: Origin
