"""Collects the files of a plain directory source."""

import codecs
import os
from collections.abc import Iterator
from pathlib import Path

from cmp.argocd.globs.filters import path_filter
from cmp.render.blocks import Directory
from cmp.render.bounded import read_file, too_large
from cmp.render.job import Job
from cmp.render.repository import real_path
from cmp.yamlio.manifest import Chunk

_EXTENSIONS = (".yaml", ".yml", ".json", ".jsonnet")
_SKIP_MARKER = "+argocd:skip-file-rendering"
_ENCODINGS = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}


def render_directory(job: Job, options: Directory) -> list[Chunk]:
    chunks = {}
    size = 0
    for file in _candidates(job, options):
        data = read_file(job.folder / file, job.limits)
        if _SKIP_MARKER.encode(_ENCODINGS.get(data[:2], "utf-8")) in data:
            continue
        size += len(data)
        if size > job.limits.max_bytes:
            raise too_large(str(job.folder), job.limits)
        chunks[file] = Chunk(str(job.folder / file), data, from_directory=True)

    if programs := [file for file in chunks if file.endswith(".jsonnet")]:
        from cmp.render.jsonnet.evaluate import evaluate

        chunks |= evaluate(job, options.jsonnet, programs)
        if sum(len(chunk.data) for chunk in chunks.values()) > job.limits.max_bytes:
            raise too_large(str(job.folder), job.limits)
    return list(chunks.values())


def _candidates(job: Job, options: Directory) -> Iterator[str]:
    included, excluded = path_filter(options.include or "*"), path_filter(options.exclude)
    for path in walk(job.repository.folder, recurse=options.recurse):
        if not (options.disable_extension_filter or path.name.endswith(_EXTENSIONS)):
            continue
        file = str(path.relative_to(job.repository.folder))
        if path.is_symlink() and path.exists():
            job.repository.confine(path, str(job.folder / file))
        if path.is_file() and included(file) and not excluded(file):
            yield file


def confine_links(job: Job, chart: Path) -> None:
    """Helm follows every link in a chart, and templates can print what it finds."""
    pending, seen = [chart], {chart}
    while pending:
        for link in filter(Path.is_symlink, walk(pending.pop(), recurse=True)):
            shown = os.path.normpath(job.folder / os.path.relpath(link, job.repository.folder))
            target = real_path(job.repository.confine(link, shown))
            if target.is_dir() and target not in seen:
                seen.add(target)
                pending.append(target)


def walk(folder: Path, *, recurse: bool) -> Iterator[Path]:
    """Everything but folders, depth first and in byte order as in Go. Links are not entered."""
    pending = _last_first(folder)
    while pending:
        entry = pending.pop()
        if not entry.is_dir(follow_symlinks=False):
            yield Path(entry)
        elif recurse:
            pending += _last_first(Path(entry))


def _last_first(folder: Path) -> list[os.DirEntry[str]]:
    with os.scandir(folder) as entries:
        return sorted(entries, key=lambda entry: os.fsencode(entry.name), reverse=True)
