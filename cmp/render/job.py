"""One folder to render, with all that a renderer needs to know about it."""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from pathlib import Path

from cmp.errors import InputError
from cmp.fields import Json
from cmp.limits import Limits
from cmp.render.admin import AdminSettings
from cmp.render.bounded import read_file
from cmp.render.process.runner import Runner, start_runner
from cmp.render.repository import Repository
from cmp.render.variables import Build


@dataclass(frozen=True, slots=True)
class Job:
    # As the user wrote it, for messages.
    folder: Path
    repository: Repository
    build: Build
    admin: AdminSettings
    limits: Limits
    # What the renderer's process inherits. No option is read from it.
    environ: Mapping[str, str]
    # The Application's other sources, by the `$name` under which Helm reads their files.
    references: Mapping[str, Repository] = field(default_factory=dict)
    # Value files that are named by a URL, and the copy that Helm is to read instead.
    downloads: Mapping[str, str] = field(default_factory=dict)

    def runner(self) -> AbstractContextManager[Runner]:
        return start_runner({**self.environ, **self.build.variables}, self.limits)

    def read_mapping(self, file: str) -> Json:
        """A YAML file in the folder; empty if there is none."""
        path, shown = self.repository.folder / file, str(self.folder / file)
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
