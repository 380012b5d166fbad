"""Globs in `helm.valueFiles`, which Argo CD expands with Go's doublestar."""

import os
import re
from collections.abc import Callable, Iterator
from pathlib import Path

from cmp.errors import InputError

_MOST_ALTERNATIVES = 1024
_TOKEN = re.compile(r"\\.?|\[(?:\\.|[^\]\\])*\]?|.", re.DOTALL)
_Tokens = list[str]


def find_files(start: Path, pattern: str, confine: Callable[[Path], object]) -> list[Path]:
    """A value file's matches in doublestar's order, which decides whose values win."""
    try:
        return _find(start, _TOKEN.findall(pattern), confine)
    except (ValueError, re.error):
        raise InputError(f"{pattern} is a malformed glob; check its brackets") from None


def _find(start: Path, tokens: _Tokens, confine: Callable[[Path], object]) -> list[Path]:
    found = [start]
    segments = _split(tokens, "/")
    for position, segment in enumerate(segments):
        if "{" in segment:
            choices = _expand_braces(segment)
            groups = [{path for choice in choices for path in _find(at, choice, confine)} for at in found]
            found = [path for group in groups for path in sorted(group, key=os.fsencode)]
            if "**" in "".join(tokens):
                found.sort(key=os.fsencode)
        else:
            found = [path for at in found for path in _step(at, segment, confine)]
        if position < len(segments) - 1:
            found = [path for path in found if path.is_dir()]
    return list(dict.fromkeys(found))


def _step(folder: Path, segment: _Tokens, confine: Callable[[Path], object]) -> Iterator[Path]:
    confine(folder)
    if segment == [".", "."]:
        yield folder.parent
    elif segment == ["*", "*"]:
        pending = [folder]
        while pending:
            yield (path := pending.pop())
            if path.is_dir() and not (path.is_symlink() and any(map(path.samefile, path.parents))):
                confine(path)
                pending += sorted(path.iterdir(), key=os.fsencode, reverse=True)
    else:
        name = _compile(segment)
        yield from sorted((path for path in folder.iterdir() if name.fullmatch(path.name)), key=os.fsencode)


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
        end = start = tokens.index("{")
        depth = 1
        while depth and (end := end + 1) < len(tokens):
            depth += (tokens[end] == "{") - (tokens[end] == "}")
        pending += [
            tokens[:start] + part + tokens[end + 1 :] for part in _split(tokens[start + 1 : end], ",")
        ]
        if len(done) + len(pending) > _MOST_ALTERNATIVES:
            raise InputError(f"a glob has more than {_MOST_ALTERNATIVES} alternatives; use fewer braces")
    return done


def _compile(tokens: _Tokens) -> re.Pattern[str]:
    runs = [""]
    for token in tokens:
        if token == "*":
            runs.append("")
        elif token.startswith("["):
            runs[-1] += _file_class(token)
        else:
            runs[-1] += "." if token == "?" else re.escape(token.removeprefix("\\"))
    # Atomic groups keep a pattern with many stars from backtracking.
    middle = "".join(f"(?>.*?{run})" for run in runs[1:-1])
    return re.compile(runs[0] + middle + (f".*{runs[-1]}" if len(runs) > 1 else ""), re.DOTALL)


def _file_class(token: str) -> str:
    match = re.fullmatch(r"\[([!^]?+)((?:\\.|[^\\])+)\]", token, re.DOTALL)
    if not match:
        raise ValueError(token)
    ranges = re.findall(r"(\\.|.)(?:-(\\.|.))?", match[2], re.DOTALL)
    members = "".join(f"{_literal(low)}-{_literal(high or low)}" for low, high in ranges)
    return f"[{'^' if match[1] else ''}{members}]"


def _literal(text: str) -> str:
    return re.escape(re.sub(r"\\(.)", r"\1", text, flags=re.DOTALL))
