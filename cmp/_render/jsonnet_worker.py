"""The process that evaluates Jsonnet. It reads a job as JSON, and ends each file's result with a NUL."""

import json
import os
import sys
from pathlib import Path

import _gojsonnet  # type: ignore[import-not-found]

from cmp._errors import InputError
from cmp._limits import Limits
from cmp._render.bounded import read_file
from cmp._render.repository import Repository


def main() -> None:
    job = json.load(sys.stdin)
    root = Path(job["root"])
    repository = Repository(root, root, in_sidecar=True)
    limits = Limits(max_bytes=job["max_bytes"])

    def find_import(importer: str, written: str) -> tuple[str, bytes]:
        candidates = [Path(os.path.normpath(Path(folder, written))) for folder in (importer, *job["search"])]
        for path in candidates:
            # The answer must not tell whether something exists beyond the root.
            if repository.holds(path) and path.exists():
                return str(path), read_file(repository.regular_file(path, written), limits)
        repository.confine(candidates[0], written)
        raise InputError(f"{written} is neither beside its importer nor in a library; check jsonnet.libs")

    for file in job["files"]:
        try:
            result = _gojsonnet.evaluate_file(file, import_callback=find_import, **job["variables"])
        except (RuntimeError, ValueError) as error:
            sys.exit(str(error).replace(f"{root}/", ""))
        sys.stdout.buffer.write(result.encode() + b"\0")


if __name__ == "__main__":
    main()
