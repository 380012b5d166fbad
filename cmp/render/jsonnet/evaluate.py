"""Evaluates Jsonnet files in a process of their own, as nothing else can stop an endless program."""

import json
import sys

from cmp.errors import InputError
from cmp.render.blocks import Jsonnet, JsonnetVariable
from cmp.render.job import Job
from cmp.yamlio.manifest import Chunk


def evaluate(job: Job, options: Jsonnet, files: list[str]) -> dict[str, Chunk]:
    """One chunk for each file, which is named from the app's folder."""
    repository = job.repository
    ext_vars, ext_codes = _split(options.ext_vars, job)
    tla_vars, tla_codes = _split(options.tlas, job)
    task = {
        "root": str(repository.root),
        "files": [str(repository.folder / file) for file in files],
        # A library is named from the root, and later ones win.
        "search": [
            *(str(repository.locate(f"/{lib}")) for lib in reversed(options.libs)),
            str(repository.folder),
        ],
        "max_bytes": job.limits.max_bytes,
        "variables": {
            "ext_vars": ext_vars,
            "ext_codes": ext_codes,
            "tla_vars": tla_vars,
            "tla_codes": tla_codes,
        },
    }
    # -P keeps the working directory off the module path.
    command = [sys.executable, "-P", "-m", "cmp.render.jsonnet.worker"]
    with job.runner() as runner:
        outputs = runner.run("jsonnet", command, runner.scratch, json.dumps(task).encode()).split(b"\0")[:-1]
    return {
        file: _objects(str(job.folder / file), output) for file, output in zip(files, outputs, strict=True)
    }


def _split(variables: tuple[JsonnetVariable, ...], job: Job) -> tuple[dict[str, str], dict[str, str]]:
    """Strings, and code. The last of a name wins, whichever it is."""
    last = {variable.name: variable for variable in variables}.values()
    return (
        {variable.name: job.build.substitute(variable.value) for variable in last if not variable.code},
        {variable.name: job.build.substitute(variable.value) for variable in last if variable.code},
    )


def _objects(name: str, output: bytes) -> Chunk:
    try:
        value = json.loads(output)
    except RecursionError:
        raise InputError(f"{name} gives objects that are nested too deeply; flatten them") from None
    objects = [item for item in (value if isinstance(value, list) else [value]) if item is not None]
    if not all(isinstance(item, dict) and item.get("kind") for item in objects):
        raise InputError(
            f"{name} must give one Kubernetes object or a flat array of them; "
            "use std.objectValues or std.flattenArrays, or rename a library to .libsonnet"
        )
    return Chunk(name, "".join(json.dumps(item, ensure_ascii=False) + "\n" for item in objects).encode())
