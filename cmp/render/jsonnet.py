"""Evaluates Jsonnet files in a process of their own, as nothing else can stop an endless program."""

import json
import sys

from cmp.errors import InputError
from cmp.render.app import App
from cmp.render.blocks import Jsonnet, JsonnetVariable
from cmp.render.runner import runner_for
from cmp.yamlio.manifest import Chunk


def evaluate(app: App, options: Jsonnet, files: list[str]) -> dict[str, Chunk]:
    """One chunk for each file, which is named from the app's folder."""
    repository = app.repository
    ext_vars, ext_codes = _split(options.ext_vars, app)
    tla_vars, tla_codes = _split(options.tlas, app)
    job = {
        "root": str(repository.root),
        "files": [str(repository.app / file) for file in files],
        # A library is named from the root, and later ones win.
        "search": [
            *(str(repository.locate(f"/{lib}")) for lib in reversed(options.libs)),
            str(repository.app),
        ],
        "max_bytes": app.limits.max_bytes,
        "variables": {
            "ext_vars": ext_vars,
            "ext_codes": ext_codes,
            "tla_vars": tla_vars,
            "tla_codes": tla_codes,
        },
    }
    # -P keeps the working directory off the module path.
    command = [sys.executable, "-P", "-m", "cmp.render.jsonnet_worker"]
    with runner_for(app) as runner:
        outputs = runner.run("jsonnet", command, runner.scratch, json.dumps(job).encode()).split(b"\0")[:-1]
    return {
        file: _objects(str(app.folder / file), output) for file, output in zip(files, outputs, strict=True)
    }


def _split(variables: tuple[JsonnetVariable, ...], app: App) -> tuple[dict[str, str], dict[str, str]]:
    """Strings, and code. The last of a name wins, whichever it is."""
    last = {variable.name: variable for variable in variables}.values()
    return (
        {variable.name: app.substitute(variable.value) for variable in last if not variable.code},
        {variable.name: app.substitute(variable.value) for variable in last if variable.code},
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
