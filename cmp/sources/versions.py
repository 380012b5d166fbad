"""Version ranges. Helm matches them with the library that Argo CD uses, so Helm is asked."""

import json
import re
from collections.abc import Iterable
from pathlib import Path

from cmp.errors import InputError
from cmp.fields import Json
from cmp.render.process.runner import RendererError, Runner

# What Helm is told that the one repository it is shown is called.
REPOSITORY = "source"
_EXACT = re.compile(r"v?\d+\.\d+\.\d+(?:[-+][\w.+-]+)?")


def is_exact(version: str) -> bool:
    return bool(_EXACT.fullmatch(version))


def is_range(revision: str) -> bool:
    """As opposed to the name of a branch or a tag."""
    return bool(re.match(r"[<>=~^*!]|v?\d+(\.[\dxX*]+)*($|[ ,|])", revision)) and not is_exact(revision)


def show_repository(runner: Runner, entry: Json, index: Path | None = None) -> list[str]:
    """The flags that show Helm one repository, given as an entry of its repositories.yaml."""
    config, indexes = runner.scratch / "source.yaml", runner.scratch / "indexes"
    config.write_text(json.dumps({"repositories": [{**entry, "name": REPOSITORY}]}))
    indexes.mkdir(exist_ok=True)
    if index:
        index_file(runner).symlink_to(index)
    return [f"--repository-config={config}", f"--repository-cache={indexes}"]


def index_file(runner: Runner) -> Path:
    return runner.scratch / "indexes" / f"{REPOSITORY}-index.yaml"


def newest_in_index(runner: Runner, index: Path, chart: str, wanted: str) -> str | None:
    flags = [*show_repository(runner, {}, index), f"--version={wanted}", "--output=json"]
    try:
        output = runner.run("helm search", ["helm", "search", "repo", *flags, "--", chart], runner.scratch)
    except RendererError:
        raise InputError(f"{wanted} is not a version or a range; write it like 1.2.3 or 1.2.*") from None
    versions: dict[str, str] = {found["name"]: found["version"] for found in json.loads(output)}
    return versions.get(f"{REPOSITORY}/{chart}")


def newest_tag(runner: Runner, tags: Iterable[str], wanted: str) -> str | None:
    entries = [{"name": "tag", "version": tag, "apiVersion": "v2"} for tag in tags]
    index = runner.scratch / "tags.json"
    index.write_text(json.dumps({"apiVersion": "v1", "entries": {"tag": entries}}))
    return newest_in_index(runner, index, "tag", wanted)
