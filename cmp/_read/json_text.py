"""Finds JSON values in a text, and respells each so that a YAML parser reads the same value."""

import json
import re

from cmp._model import Chunk
from cmp._read.guards import Budget
from cmp._read.source import Source, UnreadableError, location_in

_SPACE = re.compile(r"[ \t\r\n]*")
_STRING = re.compile(r'("(?:[^"\\]++|\\.)*+")(?:([ \t\r\n]*+):)?')
# What YAML refuses, or takes for a line break, unless it is escaped.
_UNPRINTABLE = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_FOREIGN_ESCAPE = re.compile(r"\\(/|u[dD][89a-fA-F])")
_SURROGATE = re.compile("[\ud800-\udfff]")
# YAML looks 1024 characters ahead for a key's colon, unless `?` announces the key.
_LONGEST_KEY = 1000


def to_json(value: object) -> str:
    """JSON that YAML parsers read alike."""
    text = _SURROGATE.sub("\ufffd", json.dumps(value, ensure_ascii=False))
    return _UNPRINTABLE.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def leading_json(chunk: Chunk, text: str, budget: Budget) -> tuple[list[Source], int, UnreadableError | None]:
    """The values that a text starts with, where the last one ends, and what stops the next, if any."""
    # Numbers stay text: only the extent of each value is wanted, and int() refuses long ones.
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=_no_constant)
    sources: list[Source] = []
    name, end, line, counted = chunk.name, 0, 1, 0
    while (space := _SPACE.match(text, end)) and (start := space.end()) < len(text):
        try:
            end = decoder.raw_decode(text, start)[1]
        except RecursionError:
            raise budget.too_deep(location_in(name, text, start)) from None
        except json.JSONDecodeError as error:
            at = location_in(name, text, error.pos or start)
            problem = error.msg.removesuffix(" at").removesuffix(" starting")
            return sources, end, UnreadableError(f"{at}: invalid JSON: {problem}; correct the syntax there")
        line += text.count("\n", counted, start)
        counted = start
        respelt = _STRING.sub(_respell, text[start:end]) + "\n"
        sources.append(Source(name, chunk.from_directory, line, respelt, is_json=True))
        budget.check_objects(len(sources), name)
    return sources, len(text), None


def _no_constant(_: str) -> None:
    raise json.JSONDecodeError("NaN and Infinity are not JSON", "", 0)


def _respell(match: re.Match[str]) -> str:
    string, gap = match.groups()
    if _FOREIGN_ESCAPE.search(string) or _UNPRINTABLE.search(string):
        string = to_json(json.loads(string))
    if gap is None:
        return str(string)
    return f"{'? ' if len(string) > _LONGEST_KEY else ''}{string}:{gap}"
