"""The arguments that give a chart its values, with Argo CD's precedence, escaping and globs."""

import os
import re
from pathlib import Path

from cmp.errors import InputError
from cmp.render.app import App
from cmp.render.blocks import Helm, HelmFileParameter
from cmp.render.globs.value_files import find_files
from cmp.render.request import NativeOptions
from cmp.render.variables import BUILD_VARIABLES

SCHEMES_VARIABLE = "AUTOWAVE_HELM_VALUES_SCHEMES"
_SCHEME = re.compile(r"([A-Za-z][A-Za-z0-9+.-]*):")


def value_arguments(app: App, options: Helm, shorthands: NativeOptions, scratch: Path) -> list[str]:
    refuse_other_sources(options)
    files = [*_value_files(app, options), *_inline_values(options, scratch)]
    files += [_shorthand_file(app, file) for file in shorthands.values]
    overridden = {assignment.partition("=")[0] for assignment in shorthands.set}
    parameters = {
        ("set-string" if parameter.force_string else "set", parameter.name): _escape_commas(
            app.substitute(parameter.value)
        )
        for parameter in options.parameters
    }
    parameters |= {("set-file", entry.name): _set_file(app, entry) for entry in options.file_parameters}
    return [
        # Helm reads this flag as CSV, so a bare comma would name a second file, which we had not checked.
        *('--values="{}"'.format(file.replace('"', '""')) for file in files),
        *(f"--{flag}={name}={value}" for (flag, name), value in parameters.items() if name not in overridden),
        *(f"--set={assignment}" for assignment in shorthands.set),
    ]


def refuse_other_sources(options: Helm) -> None:
    """A path that starts with `$ref` names a file in another source of the Application."""
    for path in (*options.value_files, *(entry.path for entry in options.file_parameters)):
        match = re.match(r"\$(?=[\w-]+(?:/|$))(\w*)[\w-]*", path)
        if match and match[1] not in BUILD_VARIABLES:
            raise InputError(
                f"helm reads a file from the source {match[0]}, but Argo CD shows a plugin only its own "
                "source; move the file into the chart's repository, or its content into valuesObject"
            )


def _value_files(app: App, options: Helm) -> list[str]:
    entries = [app.substitute(entry) for entry in options.value_files]
    explicit = {entry: _explicit_file(app, entry, options) for entry in entries if not _is_glob(entry)}
    files: list[str | None] = []
    for entry in entries:
        if entry in explicit:
            files.append(explicit[entry])
        else:
            # A file that is also named on its own keeps that place.
            files += [file for file in _matches(app, entry, options) if file not in explicit.values()]
    return list(dict.fromkeys(filter(None, files)))


def _is_glob(entry: str) -> bool:
    return not _SCHEME.match(entry) and any(character in entry for character in "*?[")


def _explicit_file(app: App, entry: str, options: Helm) -> str | None:
    may_be_missing = options.ignore_missing_value_files and not _SCHEME.match(entry)
    if may_be_missing and not app.repository.locate(entry).exists():
        return None
    return _file_or_url(app, entry)


def _matches(app: App, entry: str, options: Helm) -> list[str]:
    repository = app.repository
    paths = find_files(*repository.anchor(entry), lambda folder: repository.confine(folder, entry))
    if not paths and not options.ignore_missing_value_files:
        raise InputError(f"{entry} matches no value file; correct it, or set ignoreMissingValueFiles")
    return [str(repository.regular_file(path, f"{path.name}, a match of {entry},")) for path in paths]


def _file_or_url(app: App, entry: str) -> str:
    if scheme := _SCHEME.match(entry):
        allowed = app.environ.get(SCHEMES_VARIABLE, "").lower().replace(",", " ").split()
        if scheme[1].lower() not in allowed:
            raise InputError(
                f"helm reads values from a URL, and the scheme {scheme[1]} is not allowed; move the file "
                f"into the repository, or have the sidecar's admin add the scheme to {SCHEMES_VARIABLE}"
            )
        return entry
    path = app.repository.regular_file(app.repository.locate(entry), entry)
    # Argo CD takes a link and its target for one file, which it passes only once.
    return os.path.realpath(path) if path.is_symlink() else str(path)


def _shorthand_file(app: App, file: str) -> str:
    """On the user's own machine any file will do, named from the working directory as for Helm itself."""
    if not app.repository.in_sidecar and Path(file).is_file():
        return str(Path(file).absolute())
    return _file_or_url(app, file)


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


def _set_file(app: App, entry: HelmFileParameter) -> str:
    # Helm splits `a=x,b=y`, so the name or the path could bring in a file that we had not checked.
    if not re.fullmatch(r"(?:\\.|[^\\=,])+", entry.name):
        raise InputError("a name in helm.fileParameters is empty, or has a bare `=` or `,`; correct it")
    return re.sub(r"[\\,]", r"\\\g<0>", _file_or_url(app, app.substitute(entry.path)))


def _escape_commas(value: str) -> str:
    is_list = value.startswith("{") and value.endswith("}")
    return value if is_list else re.sub(r"(?<!\\),", r"\\,", value)
