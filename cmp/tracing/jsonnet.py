"""Places a resource that Jsonnet gave in its file. The lines of the output have nothing to do with it."""

from dataclasses import dataclass
from pathlib import Path

from cmp.fields import FieldPath, text
from cmp.limits import Limits
from cmp.render import read_bytes
from cmp.yamlio.manifest import Location, Manifest, Origin
from cmp.yamlio.read import Stream


@dataclass(frozen=True, slots=True, eq=False)
class _Evaluated:
    file: str
    name: str
    limits: Limits

    def locate(self, path: FieldPath) -> Location:
        """The first line that has the resource's name in quotes, or else the top."""
        source = read_bytes(Path(self.file), self.limits).data.decode(errors="replace")
        for number, line in enumerate(source.split("\n"), 1):
            if f"'{self.name}'" in line or f'"{self.name}"' in line:
                return Location(self.file, number)
        return Location(self.file, 1)


def jsonnet_origins(stream: Stream) -> dict[Manifest, Origin]:
    return {
        manifest: _Evaluated(part.source.file, text(manifest.body, "metadata", "name"), stream.limits)
        for part in stream.parts
        if part.source.file.endswith(".jsonnet") and Path(part.source.file).is_file()
        for manifest in part.manifests
    }
