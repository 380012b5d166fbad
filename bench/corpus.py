"""Real apps: a folder each, with manifests.yaml.xz and a case.yaml that may name the namespace."""

import lzma
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from typing import Any

import yaml


def text_of(app: Path) -> str:
    return lzma.decompress((app / "manifests.yaml.xz").read_bytes()).decode()


def namespace_of(app: Path) -> str:
    return str(yaml.safe_load((app / "case.yaml").read_bytes()).get("namespace", "demo"))


def in_many_namespaces(app: Path, size: int) -> Iterator[dict[str, Any]]:
    objects = list(filter(None, yaml.load_all(text_of(app), yaml.CSafeLoader)))
    copies = (
        {**one, "metadata": {**one["metadata"], "namespace": f"copy-{number}"}}
        for number in count()
        for one in objects
    )
    return islice(copies, size)
