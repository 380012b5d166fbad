"""The process that evaluates Jsonnet. It reads a task as JSON, and ends each file's result with a NUL."""

import json
import os
import re
import sys
from dataclasses import dataclass
from pathlib import Path

import _gojsonnet  # type: ignore[import-not-found]

from cmp.errors import InputError
from cmp.limits import Limits
from cmp.render.bounded import os_errors_explained, read_file
from cmp.render.repository import Repository

_FROM_A_QUOTED_STRING = re.compile(r'\((\w*STRING_\w+), ".*', re.DOTALL)


@dataclass(slots=True)
class _Importer:
    repository: Repository
    search: list[str]
    limits: Limits
    refusal: str = ""

    def __call__(self, folder: str, written: str) -> tuple[str, bytes]:
        try:
            with os_errors_explained(Path(written)):
                return self._find(folder, written)
        except Exception as error:
            # The binding reads past the end of any message but an empty one, and prints what it finds there.
            self.refusal = str(error)
            raise ImportError from None

    def _find(self, folder: str, written: str) -> tuple[str, bytes]:
        candidates = [Path(os.path.normpath(Path(start, written))) for start in (folder, *self.search)]
        for path in candidates:
            # The answer must not tell whether something exists beyond the root.
            if self.repository.holds(path) and path.exists():
                return str(path), read_file(self.repository.regular_file(path, written), self.limits)
        self.repository.confine(candidates[0], written)
        raise InputError(f"{written} is neither beside its importer nor in a library; check jsonnet.libs")


def _without_source(message: str) -> str:
    """A syntax error quotes the token and its line, and either may hold a Secret's value."""
    message = _FROM_A_QUOTED_STRING.sub(r"\1", message)
    return message if message.startswith("RUNTIME ERROR") else message.partition("\n")[0]


def main() -> None:
    task = json.load(sys.stdin)
    root = Path(task["root"])
    limits = Limits(max_bytes=task["max_bytes"])
    importer = _Importer(Repository(root, root, in_sidecar=True), task["search"], limits)
    for file in task["files"]:
        try:
            result = _gojsonnet.evaluate_file(file, import_callback=importer, **task["variables"])
        except (RuntimeError, ValueError) as error:
            reason, line_end, trace = _without_source(str(error)).partition("\n")
            sys.exit(f"{importer.refusal or reason}{line_end}{trace}".replace(f"{root}/", ""))
        sys.stdout.buffer.write(result.encode() + b"\0")


if __name__ == "__main__":
    main()
