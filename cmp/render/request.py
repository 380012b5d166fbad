"""What the render stage is asked to do."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from cmp.fields import NO_ENTRIES
from cmp.limits import Limits


class NativeOptions(NamedTuple):
    """An Application's native blocks as YAML text, and the shorthands that add to or override them."""

    helm: str | None = None
    kustomize: str | None = None
    directory: str | None = None
    values: tuple[str, ...] = ()
    set: tuple[str, ...] = ()
    release_name: str | None = None
    recurse: bool | None = None

    def block_texts(self) -> dict[str, str | None]:
        return {"helm": self.helm, "kustomize": self.kustomize, "directory": self.directory}


class RenderRequest(NamedTuple):
    # A folder, a file, or None for standard input.
    source: Path | None
    namespace: str = ""
    options: NativeOptions = NativeOptions()
    environ: Mapping[str, str] = NO_ENTRIES
    limits: Limits = Limits()
