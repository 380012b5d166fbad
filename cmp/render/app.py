"""The folder being rendered, with all that every renderer needs to know about it."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from cmp.errors import InputError
from cmp.fields import Json
from cmp.limits import Limits
from cmp.render.bounded import read_file
from cmp.render.repository import Repository
from cmp.render.request import RenderRequest
from cmp.render.variables import BUILD_VARIABLES, substitute


@dataclass(frozen=True, slots=True)
class App:
    # As the user wrote it, for messages.
    folder: Path
    repository: Repository
    namespace: str
    environ: Mapping[str, str]
    limits: Limits

    @classmethod
    def at(cls, folder: Path, request: RenderRequest) -> "App":
        environ = {**request.environ, "ARGOCD_APP_NAMESPACE": request.namespace}
        return cls(folder, Repository.around(folder, environ), request.namespace, environ, request.limits)

    @property
    def name(self) -> str:
        return self.environ.get("ARGOCD_APP_NAME", "")

    def substitute(self, text: str) -> str:
        return substitute(text, {name: self.environ.get(name, "") for name in BUILD_VARIABLES})

    def read_mapping(self, file: str) -> Json:
        """A YAML file in the app's folder; empty if there is none."""
        path, shown = self.repository.app / file, str(self.folder / file)
        if not path.exists() or path.is_dir():
            return {}
        self.repository.regular_file(path, shown)
        return parse_mapping(read_file(path, self.limits), shown, self.limits)


def parse_mapping(data: bytes, name: str, limits: Limits) -> Json:
    from cmp.yamlio.read import read_documents

    values = [document.value for document in read_documents(data, name, limits) if document.value is not None]
    if len(values) > 1 or not all(isinstance(value, dict) for value in values):
        raise InputError(f"{name} must hold one YAML mapping; write it as `field: value` lines")
    return values[0] if values else {}
