"""The arguments that give a chart its values, with Argo CD's precedence, escaping and globs."""

import os
import re
from collections.abc import Container
from pathlib import Path
from typing import NamedTuple

from cmp.argocd.globs.value_files import find_files
from cmp.errors import InputError
from cmp.render.admin import SCHEMES_VARIABLE
from cmp.render.blocks import Helm, HelmFileParameter
from cmp.render.job import Job
from cmp.render.repository import Repository
from cmp.render.request import NativeOptions
from cmp.render.variables import BUILD_VARIABLES

_SCHEME = re.compile(r"([A-Za-z][A-Za-z0-9+.-]*):")


class _File(NamedTuple):
    """A path, a glob or a URL, and the source in which to look for it."""

    repository: Repository
    path: str
    shown: str


def value_arguments(job: Job, options: Helm, shorthands: NativeOptions, scratch: Path) -> list[str]:
    refuse_other_sources(options, job.references)
    files = [*_value_files(job, options), *_inline_values(options, scratch)]
    files += [_shorthand_file(job, file) for file in shorthands.values]
    overridden = {assignment.partition("=")[0] for assignment in shorthands.set}
    parameters = {
        ("set-string" if parameter.force_string else "set", parameter.name): _escape_commas(
            job.build.substitute(parameter.value)
        )
        for parameter in options.parameters
    }
    parameters |= {("set-file", entry.name): _set_file(job, entry) for entry in options.file_parameters}
    return [
        # Helm reads this flag as CSV, so a bare comma would name a second file, which we had not checked.
        *('--values="{}"'.format(file.replace('"', '""')) for file in files),
        *(f"--{flag}={name}={value}" for (flag, name), value in parameters.items() if name not in overridden),
        *(f"--set={assignment}" for assignment in shorthands.set),
    ]


def referenced_sources(options: Helm) -> list[str]:
    """A path that starts with `$name` names a file in another source of the Application."""
    paths = (*options.value_files, *(entry.path for entry in options.file_parameters))
    matches = (re.match(r"\$(?=[\w-]+(?:/|$))(\w*)[\w-]*", path) for path in paths)
    return list(dict.fromkeys(match[0] for match in matches if match and match[1] not in BUILD_VARIABLES))


def refuse_other_sources(options: Helm, available: Container[str] = ()) -> None:
    for name in referenced_sources(options):
        if name not in available:
            raise InputError(
                f"helm reads a file from the source {name}, but Argo CD shows a plugin only its own "
                "source; let `cmp adopt --umbrella=FOLDER` make a chart beside the file, or move its content "
                "into valuesObject"
            )


def _file(job: Job, written: str) -> _File:
    name, _, rest = written.partition("/")
    if name in job.references:
        path = job.build.substitute(f"/{rest}")
        return _File(job.references[name], path, name + path)
    path = job.build.substitute(written)
    return _File(job.repository, path, path)


def _value_files(job: Job, options: Helm) -> list[str]:
    entries = [_file(job, entry) for entry in options.value_files]
    explicit = {entry: _explicit_file(job, entry, options) for entry in entries if not _is_glob(entry.path)}
    files: list[str | None] = []
    for entry in entries:
        if entry in explicit:
            files.append(explicit[entry])
        else:
            # A file that is also named on its own keeps that place.
            files += [file for file in _matches(entry, options) if file not in explicit.values()]
    return list(dict.fromkeys(filter(None, files)))


def _is_glob(path: str) -> bool:
    return not _SCHEME.match(path) and any(character in path for character in "*?[")


def _explicit_file(job: Job, entry: _File, options: Helm) -> str | None:
    may_be_missing = options.ignore_missing_value_files and not _SCHEME.match(entry.path)
    if may_be_missing and not entry.repository.locate(entry.path).exists():
        return None
    return _file_or_url(job, entry)


def _matches(entry: _File, options: Helm) -> list[str]:
    repository, pattern, shown = entry
    paths = find_files(*repository.anchor(pattern), lambda folder: repository.confine(folder, shown))
    if not paths and not options.ignore_missing_value_files:
        raise InputError(f"{shown} matches no value file; correct it, or set ignoreMissingValueFiles")
    return [str(repository.regular_file(path, f"{path.name}, a match of {shown},")) for path in paths]


def _file_or_url(job: Job, entry: _File) -> str:
    if scheme := _SCHEME.match(entry.path):
        if scheme[1].lower() not in job.admin.value_schemes:
            raise InputError(
                f"helm reads values from a URL, and the scheme {scheme[1]} is not allowed; move the file "
                f"into the repository, or have the sidecar's admin add the scheme to {SCHEMES_VARIABLE}"
            )
        return job.downloads.get(entry.path, entry.path)
    path = entry.repository.regular_file(entry.repository.locate(entry.path), entry.shown)
    # Argo CD takes a link and its target for one file, which it passes only once.
    return os.path.realpath(path) if path.is_symlink() else str(path)


def _shorthand_file(job: Job, file: str) -> str:
    """On the user's own machine any file will do, named from the working directory as for Helm itself."""
    if not job.repository.in_sidecar and Path(file).is_file():
        return str(Path(file).absolute())
    return _file_or_url(job, _File(job.repository, file, file))


def _inline_values(options: Helm, scratch: Path) -> list[str]:
    text = options.values
    if options.values_object is not None:
        from cmp.yamlio.write import dump

        text = dump(options.values_object)
    if not text:
        return []
    path = scratch / "inline-values.yaml"
    path.write_bytes(text.encode(errors="replace"))
    return [str(path)]


def _set_file(job: Job, entry: HelmFileParameter) -> str:
    # Helm splits `a=x,b=y`, so the name or the path could bring in a file that we had not checked.
    if not re.fullmatch(r"(?:\\.|[^\\=,])+", entry.name):
        raise InputError("a name in helm.fileParameters is empty, or has a bare `=` or `,`; correct it")
    return re.sub(r"[\\,]", r"\\\g<0>", _file_or_url(job, _file(job, entry.path)))


def _escape_commas(value: str) -> str:
    is_list = value.startswith("{") and value.endswith("}")
    return value if is_list else re.sub(r"(?<!\\),", r"\\,", value)
