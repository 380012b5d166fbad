"""Leads the places in Helm's output back to the files and lines of the chart's templates."""

from collections.abc import Mapping
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import lru_cache
from os.path import normpath
from pathlib import Path

from cmp.errors import InputError
from cmp.fields import FieldPath
from cmp.limits import Limits
from cmp.render import read_bytes, resolve_in_repository
from cmp.yamlio.manifest import Location, Manifest, Origin
from cmp.yamlio.read import Stream
from cmp.yamlio.read.source import Source

# Aligning takes quadratic time at worst, and longer documents are CRDs and dashboards.
_MOST_LINES = 2000


@dataclass(frozen=True, slots=True, eq=False)
class _Templated:
    rendered: Origin
    source: Source
    template: Path
    limits: Limits

    def locate(self, path: FieldPath) -> Location:
        index = self.rendered.locate(path).line - self.source.first_line
        lines = _alignment(self.source, self.template, self.limits)
        # A line that a helper or a value wrote counts as the nearest line above that the template has.
        line = next((lines[at] for at in range(index, -1, -1) if at in lines), 0)
        return Location(str(self.template), line + 1)


def template_origins(
    stream: Stream, source: Path | None, environ: Mapping[str, str]
) -> dict[Manifest, Origin]:
    """A template that is not at hand, as in a packed subchart, gives none."""
    templates: dict[str, Path | None] = {}
    origins: dict[Manifest, Origin] = {}
    for part in stream.parts:
        name = part.source.file
        if not part.source.text.lstrip().startswith(f"# Source: {name}"):
            continue
        if name not in templates:
            templates[name] = _find(name, source, environ)
        if template := templates[name]:
            for manifest in part.manifests:
                origins[manifest] = _Templated(manifest.origin, part.source, template, stream.limits)
    return origins


def _find(name: str, source: Path | None, environ: Mapping[str, str]) -> Path | None:
    """Helm's name for a template starts with the chart's name, which need not be its folder's."""
    chart, _, inside = name.partition("/")
    folders = [source] if source and source.is_dir() else [Path(chart), Path("charts", chart), Path()]
    for folder in folders:
        try:
            if (folder / "Chart.yaml").is_file():
                resolve_in_repository(folder, inside, environ)
                return Path(normpath(folder / inside.lstrip("/")))
        except (InputError, OSError):
            continue
    return None


@lru_cache(maxsize=64)
def _alignment(source: Source, template: Path, limits: Limits) -> dict[int, int]:
    """For lines of a rendered document, the lines of the template that wrote them, both from 0."""
    text = read_bytes(template, limits).data.decode(errors="replace")
    rendered, written = (
        [_outline(line) for line in lines.split("\n")[:_MOST_LINES]] for lines in (source.text, text)
    )
    # A template may hold several resources, whose lines look alike.
    kind = next((line for line in rendered if line.startswith("kind:")), "")
    start = max(0, written.index(kind) - 1) if kind in written and written.count(kind) == 1 else 0
    blocks = SequenceMatcher(None, rendered, written[start:], autojunk=False).get_matching_blocks()
    return {ours + i: start + theirs + i for ours, theirs, size in blocks for i in range(size)}


def _outline(line: str) -> str:
    """What a line of a template and its output have in common: the indent and the key."""
    return line.rstrip() if line.startswith("kind:") else line.partition(":")[0].rstrip()
