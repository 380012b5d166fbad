"""The rows of a git generator: one for each folder, or for each mapping in a file."""

import posixpath
from collections.abc import Callable
from typing import Any

from cmp.applicationset.faults import FieldError
from cmp.applicationset.parameters import check_count, first_document, flatten, normalize, rows_in
from cmp.applicationset.tree import Tree
from cmp.fields import FieldPath, Json, dig, sequence, text
from cmp.limits import Limits
from cmp.render.bounded import read_file


def git_rows(generator: Json, tree: Tree, field: FieldPath, nested: bool, limits: Limits) -> list[Json]:
    prefix = text(generator, "pathParamPrefix")
    if patterns := sequence(generator, "directories"):
        folders = _chosen(patterns, tree.folders_matching)
        return [_path_parameters(folder, {}, prefix, nested) for folder in folders]
    if not (patterns := sequence(generator, "files")):
        raise FieldError(field, "has neither directories nor files; add one of them")

    rows: list[Json] = []
    for file in _chosen(patterns, tree.files_matching):
        folder, name = posixpath.split(file)
        names = {"filename": name, "filenameNormalized": normalize(name)}
        for content in _mappings_in(file, tree, (*field, "files"), limits):
            if not nested:
                content = flatten(content)
            rows.append(content | _path_parameters(folder or ".", names, prefix, nested))
        check_count(len(rows), field)
    return rows


def _chosen(patterns: list[Any], matching: Callable[[str], set[str]]) -> list[str]:
    """An exclusion wins, wherever it stands."""
    included: set[str] = set()
    excluded: set[str] = set()
    for pattern in patterns:
        side = excluded if dig(pattern, "exclude") else included
        side.update(matching(text(pattern, "path")))
    return sorted(included - excluded)


def _mappings_in(file: str, tree: Tree, field: FieldPath, limits: Limits) -> list[Json]:
    path = tree.root / file
    if not path.is_file() or not path.resolve().is_relative_to(tree.root):
        raise FieldError(field, f"{file} is no regular file inside the repository; replace or exclude it")
    value = first_document(read_file(path, limits), file, field, limits)
    if isinstance(value, dict | None):
        return [value or {}]
    return rows_in(value, file, field)


def _path_parameters(folder: str, names: dict[str, str], prefix: str, nested: bool) -> Json:
    # No list: a selector sees the segments as one value.
    segments = tuple(folder.split("/"))
    names = {"basename": segments[-1], "basenameNormalized": normalize(segments[-1]), **names}
    if nested:
        row = {"path": {"path": folder, "segments": segments, **names}}
        return {prefix: row} if prefix else row
    key = f"{prefix}.path" if prefix else "path"
    return {
        key: folder,
        **{f"{key}.{name}": value for name, value in names.items()},
        **{f"{key}[{position}]": segment for position, segment in enumerate(segments)},
    }
