"""Gives an Application with `$values` a chart in the repository of those values.

Argo CD shows a plugin only its own source. So the chart becomes the one dependency of a new chart, which
lies beside copies of the value files. Helm hands a dependency the values under its name:

    replicas: 2    ->    redis:
                           replicas: 2
"""

import re
import tempfile
from collections import Counter
from dataclasses import replace
from itertools import starmap, zip_longest
from pathlib import Path

from cmp.adopt.documents import Preparation
from cmp.adopt.manifests import Definition
from cmp.adopt.renders import objects_of, title_of
from cmp.argocd.application import Application, Source
from cmp.errors import InputError
from cmp.fields import Json, mapping, sequence, text, texts
from cmp.file_changes import FileChange
from cmp.render.blocks import Helm
from cmp.render.bounded import read_file
from cmp.render.decoding import decode_block
from cmp.render.helm.values import referenced_sources
from cmp.render.repository import Repository
from cmp.sources import Sources, same_repository, without_credentials
from cmp.sources.checkout import is_ignored
from cmp.yamlio.write import dump

_DOCUMENT_MARKER = re.compile(r"(?m)^(?:---|\.\.\.)[ \t]*(?:#.*)?(?:\r?\n|\Z)")


def under_umbrella(definition: Definition, source: Json, umbrellas: Path, sources: Sources) -> Preparation:
    """A source that needs no umbrella chart comes back as it is."""
    block = decode_block("helm", mapping(source, "helm"))
    assert isinstance(block, Helm)
    if not referenced_sources(block):
        return Preparation(source)
    if definition.is_set or not text(source, "chart"):
        raise InputError(
            "an umbrella chart is made only for a plain Application whose chart is in a chart repository; "
            "make one by hand (docs/adopting.md)"
        )
    application = definition.application
    folder = umbrellas / application.name
    if not re.fullmatch(r"\w[\w.-]*", application.name) or folder.exists():
        raise InputError(f"its umbrella chart cannot be made in {folder}; give --umbrella another folder")
    lender = _lender(block, application, sources)
    files = {"Chart.yaml": _chart_file(source)}
    moved = {key: value for key, value in source.items() if key != "chart"} | {
        "repoURL": lender.repo_url,
        "targetRevision": lender.target_revision or "HEAD",
        "path": folder.relative_to(sources.root).as_posix(),
        "helm": _nested_options(source["helm"], source["chart"], files, sources),
    }
    for name in files:
        if is_ignored(sources.root, folder / name):
            raise InputError(
                f"git ignores {moved['path']}/{name}, so Argo CD would never get it; "
                "give --umbrella another folder"
            )
    _prove_same_output(application, source, moved, files, sources)
    warning = (
        f"its values are now the copies in {moved['path']}; it no longer reads the files under ${lender.ref}"
    )
    changes = (
        FileChange(folder / name, f"{moved['path']}/{name}", None, data) for name, data in files.items()
    )
    return Preparation(moved, (warning,), tuple(changes))


def _lender(block: Helm, application: Application, sources: Sources) -> Source:
    names = referenced_sources(block)
    lenders = [source for source in application.sources if f"${source.ref}" in names]
    if len(names) > 1 or len(lenders) != 1:
        raise InputError("an umbrella chart can read from just one source; keep all value files in one")
    if not any(same_repository(lenders[0].repo_url, url) for url in sources.own_urls):
        url = without_credentials(lenders[0].repo_url)
        raise InputError(f"its values are in another repository; if that is this one, add --repo {url}=.")
    return lenders[0]


def _chart_file(source: Json) -> bytes:
    url = text(source, "repoURL")
    if url != without_credentials(url):
        raise InputError("its repoURL holds a login, which must not be copied; keep that in a Secret")
    dependency = {
        "name": source["chart"],
        "version": text(source, "targetRevision") or "*",
        # Argo CD writes an OCI registry without its scheme.
        "repository": url if "://" in url else f"oci://{url}",
    }
    chart = {"apiVersion": "v2", "name": source["chart"], "version": "1.0.0", "dependencies": [dependency]}
    return dump(chart).encode()


def _nested_options(helm: Json, chart: str, files: dict[str, bytes], sources: Sources) -> Json:
    """Adds a copy of each file that the options name to `files`."""

    def copied(written: str, *, are_values: bool) -> str:
        data = _read(written, sources)
        # Helm would read a values.yaml first, wherever it stands in the list.
        name = f"values/{written.partition('/')[2].lstrip('/')}"
        files[name] = data
        if are_values:
            files[name] = _nested(data.decode("utf-8-sig", "replace"), chart).encode()
        return name

    value_files = texts(helm, "valueFiles")
    if helm.get("ignoreMissingValueFiles"):
        value_files = [file for file in value_files if _path_of(file, sources).exists()]
    nested = {
        "valueFiles": [copied(file, are_values=True) for file in value_files],
        "values": _nested(text(helm, "values"), chart),
        "valuesObject": {chart: helm.get("valuesObject")},
        "parameters": [_prefixed(entry, chart) for entry in sequence(helm, "parameters")],
        "fileParameters": [
            _prefixed(entry, chart) | {"path": copied(text(entry, "path"), are_values=False)}
            for entry in sequence(helm, "fileParameters")
        ],
    }
    return helm | {key: value for key, value in nested.items() if helm.get(key)}


def _prefixed(parameter: Json, chart: str) -> Json:
    return parameter | {"name": "{}.{}".format(chart.replace(".", "\\."), text(parameter, "name"))}


def _nested(values: str, chart: str) -> str:
    values = _DOCUMENT_MARKER.sub("", values)
    # A bare key would be null, which wipes out the files before it.
    if not re.search(r"(?m)^\s*[^\s#]", values):
        return values
    return f"{chart}:\n" + re.sub(r"(?m)^(?=[^\r\n])", "  ", values)


def _path_of(written: str, sources: Sources) -> Path:
    name, _, path = written.partition("/")
    if not name.startswith("$") or re.search(r"[$*?\[]|(^|/)\.\.(/|$)", path):
        raise InputError(
            f"{without_credentials(written)} is not a plain file of the source with the values, so it cannot "
            "be copied; list such files instead"
        )
    return Repository(sources.root, sources.root).locate(path.lstrip("/"))


def _read(written: str, sources: Sources) -> bytes:
    repository = Repository(sources.root, sources.root)
    return read_file(repository.regular_file(_path_of(written, sources), written), sources.limits)


def _prove_same_output(
    application: Application, old: Json, new: Json, files: dict[str, bytes], sources: Sources
) -> None:
    lenders = [replace(source, path="") for source in application.sources if source.ref and not source.chart]

    def rendered(source: Json, sources: Sources) -> list[Json]:
        alone = replace(application, sources=(Source.from_manifest(source), *lenders))
        bodies = [
            manifest.body for manifest in objects_of(sources.render(alone), sources, must_be_whole=True)
        ]
        return sorted(bodies, key=lambda body: (title_of(body), text(body, "metadata", "namespace")))

    try:
        before = rendered(old, sources)
        with tempfile.TemporaryDirectory() as scratch:
            for name, data in files.items():
                file = Path(scratch, new["path"], name)
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_bytes(data)
            after = rendered(new, sources.with_checkout_at(Path(scratch)))
        again = rendered(old, sources)
    except InputError as error:
        raise InputError(f"no render proves its umbrella chart right: {error}") from None
    counts = [Counter(map(title_of, bodies)) for bodies in (before, again, after)]
    differing = {title for first in counts for second in counts for title in first - second} or {
        title_of(old)
        for old, repeated, new in zip(before, again, after, strict=True)
        if _differs(old, repeated, new)
    }
    if differing:
        raise InputError(
            f"as a dependency, its chart renders {min(differing)} differently; "
            "move the values into helm.valuesObject instead"
        )


def _differs(before: object, again: object, after: object) -> bool:
    """Leaves out the fields that differ on every render, such as a password that is drawn at random."""
    if before == again:
        return after != before
    if isinstance(before, dict) and isinstance(again, dict) and isinstance(after, dict):
        return any(_differs(before.get(key), again.get(key), after.get(key)) for key in before | after)
    if isinstance(before, list) and isinstance(again, list) and isinstance(after, list):
        return any(starmap(_differs, zip_longest(before, again, after)))
    return (after is None) != (before is None)
