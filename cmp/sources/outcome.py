"""What came of rendering one source of an Application."""

from dataclasses import dataclass
from pathlib import Path

from cmp.argocd.application import Source
from cmp.errors import InputError
from cmp.fields import Json
from cmp.yamlio.manifest import Chunk


@dataclass(frozen=True, slots=True)
class Unseen:
    """Something that Argo CD may well render, but that is out of our reach."""

    reason: str
    remedy: str
    # The charts that could not be pulled. Rules know some by name.
    charts: tuple[str, ...] = ()


class UnseenError(InputError):
    def __init__(self, unseen: Unseen) -> None:
        super().__init__(unseen)
        self.unseen = unseen

    def __str__(self) -> str:
        return f"{self.unseen.reason}; {self.unseen.remedy}"


@dataclass(frozen=True, slots=True)
class Outcome:
    """One of four.

    Seen: chunks. Partly seen: chunks and `unseen`. Unseen: `unseen` alone. Failed: an `error`.
    """

    # Its URL has no credentials.
    source: Source
    chunks: tuple[Chunk, ...] = ()
    unseen: tuple[Unseen, ...] = ()
    # Why Argo CD could not render it either.
    error: str = ""
    # `helm`, `kustomize` or `directory`, which includes Jsonnet.
    renderer: str = ""
    # The source's folder and its repository's root, in a working tree or in the cache.
    folder: Path | None = None
    root: Path | None = None
    # Whether those are in the checkout, or in a folder that the user mapped.
    in_working_tree: bool = False
    # Our plugin's ordering parameters, unchecked. None if the source does not use the plugin.
    parameters: Json | None = None
    # Argo CD can render it only with `--enable-helm` among its Kustomize build options.
    needs_enable_helm: bool = False
    # Fields that Argo CD does not have, and ignores.
    warnings: tuple[str, ...] = ()
