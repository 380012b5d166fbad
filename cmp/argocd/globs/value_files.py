"""Globs in `helm.valueFiles`, which Argo CD expands with Go's doublestar.

Later value files win, so the order of the matches counts. The pattern is followed one segment at a time:
`envs/**/*.yaml` goes to `envs`, then to it and each folder below it, depth first, and then takes the files of
each in byte order. So `envs/z.yaml` comes before `envs/m/m.yaml`.
"""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from cmp.errors import InputError

_MOST_ALTERNATIVES = 1024
# An escaped character, a class in brackets, or any other character.
_TOKEN = re.compile(r"\\.?|\[(?:\\.|[^\]\\])*\]?|.", re.DOTALL)
_Tokens = list[str]
# Raises for a folder that must not be listed.
_Confine = Callable[[Path], object]


def find_files(start: Path, pattern: str, confine: _Confine) -> list[Path]:
    """A value file's matches in doublestar's order, which decides whose values win."""
    try:
        return _find(start, _TOKEN.findall(pattern), confine)
    except (ValueError, re.error):
        raise InputError(f"{pattern} is a malformed glob; check its brackets") from None


def _find(start: Path, tokens: _Tokens, confine: _Confine) -> list[Path]:
    found = [start]
    for segment in _split(tokens, "/"):
        folders = filter(Path.is_dir, found)
        if "{" not in segment:
            found = [path for folder in folders for path in _follow(folder, segment, confine)]
            continue
        found = [path for folder in folders for path in _follow_choices(folder, segment, confine)]
        # With `**` in the pattern, doublestar sorts the choices across folders too.
        if "**" in "".join(tokens):
            found.sort(key=os.fsencode)
    return list(dict.fromkeys(found))


def _follow_choices(folder: Path, segment: _Tokens, confine: _Confine) -> list[Path]:
    """A choice may have slashes of its own. The order in which they are written does not count."""
    found = {path for choice in _expand_braces(segment) for path in _find(folder, choice, confine)}
    return sorted(found, key=os.fsencode)


def _follow(folder: Path, segment: _Tokens, confine: _Confine) -> Iterable[Path]:
    confine(folder)
    if segment == [".", "."]:
        return [folder.parent]
    if segment == ["*", "*"]:
        return _itself_and_all_below(folder, confine)
    name = _name_pattern(segment)
    return sorted((path for path in folder.iterdir() if name.fullmatch(path.name)), key=os.fsencode)


def _itself_and_all_below(folder: Path, confine: _Confine) -> Iterator[Path]:
    pending = [folder]
    while pending:
        yield (path := pending.pop())
        if path.is_dir() and not _is_loop(path):
            confine(path)
            pending += sorted(path.iterdir(), key=os.fsencode, reverse=True)


def _is_loop(folder: Path) -> bool:
    return folder.is_symlink() and any(map(folder.samefile, folder.parents))


def _split(tokens: _Tokens, separator: str) -> list[_Tokens]:
    """Splits outside braces."""
    parts: list[_Tokens] = [[]]
    depth = 0
    for token in tokens:
        depth = max(0, depth + (token == "{") - (token == "}"))
        if token == separator and not depth:
            parts.append([])
        else:
            parts[-1].append(token)
    return parts


def _expand_braces(tokens: _Tokens) -> list[_Tokens]:
    """Every pattern that the braces stand for. The end of the pattern closes any that are open."""
    done: list[_Tokens] = []
    pending = [tokens]
    while pending:
        tokens = pending.pop()
        if "{" not in tokens:
            done.append(tokens)
            continue
        start = tokens.index("{")
        end = _closing_brace(tokens, start)
        for choice in _split(tokens[start + 1 : end], ","):
            pending.append(tokens[:start] + choice + tokens[end + 1 :])
        if len(done) + len(pending) > _MOST_ALTERNATIVES:
            raise InputError(f"a glob has more than {_MOST_ALTERNATIVES} alternatives; use fewer braces")
    return done


def _closing_brace(tokens: _Tokens, start: int) -> int:
    depth = 0
    for position in range(start, len(tokens)):
        depth += (tokens[position] == "{") - (tokens[position] == "}")
        if not depth:
            return position
    return len(tokens)


def _name_pattern(segment: _Tokens) -> re.Pattern[str]:
    first, *after_stars = ("".join(map(_one_character, run)) for run in _split(segment, "*"))
    if not after_stars:
        return re.compile(first, re.DOTALL)
    # Atomic groups keep a pattern with many stars from backtracking.
    middle = "".join(f"(?>.*?{run})" for run in after_stars[:-1])
    return re.compile(f"{first}{middle}.*{after_stars[-1]}", re.DOTALL)


def _one_character(token: str) -> str:
    if token == "?":
        return "."
    if token.startswith("["):
        return _character_class(token)
    return re.escape(token.removeprefix("\\"))


def _character_class(token: str) -> str:
    match = re.fullmatch(r"\[([!^]?+)((?:\\.|[^\\])+)\]", token, re.DOTALL)
    if not match:
        raise ValueError(token)
    negated, listed = match.groups()
    ranges = re.findall(r"(\\.|.)(?:-(\\.|.))?", listed, re.DOTALL)
    members = "".join(f"{_literal(low)}-{_literal(high or low)}" for low, high in ranges)
    return f"[^{members}]" if negated else f"[{members}]"


def _literal(text: str) -> str:
    return re.escape(re.sub(r"\\(.)", r"\1", text, flags=re.DOTALL))
