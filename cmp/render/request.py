"""What the render stage is asked to do."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from cmp.limits import Limits


@dataclass(frozen=True, slots=True)
class NativeOptions:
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


@dataclass(frozen=True, slots=True)
class RenderRequest:
    # A folder, a file, or None for standard input.
    source: Path | None
    namespace: str = ""
    options: NativeOptions = NativeOptions()
    environ: Mapping[str, str] = field(default_factory=dict)
    limits: Limits = field(default_factory=Limits)
