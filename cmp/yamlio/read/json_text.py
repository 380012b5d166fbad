"""Finds JSON values in a text, and respells each so that a YAML parser reads the same value."""

import json
import re
from functools import lru_cache

from cmp.fields import sequence
from cmp.yamlio.manifest import Chunk
from cmp.yamlio.read.guards import Budget
from cmp.yamlio.read.source import Source, UnreadableError, location_in

_SPACE = re.compile(r"[ \t\r\n]*")
# What YAML refuses, or takes for a line break, unless it is escaped.
_UNPRINTABLE = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
# An escaped backslash is matched only to step over it.
_FOREIGN_ESCAPES = re.compile(r"\\(?:\\|/|u[dD][89abAB]..\\u[dD][c-fC-F]..|u[dD][89a-fA-F]..)")
_SURROGATE = re.compile("[\ud800-\udfff]")
_BREAK_BEFORE_COLON = re.compile(r'"([ \t]*+[\r\n][ \t\r\n]*+):')


def to_json(value: object) -> str:
    """JSON that YAML parsers read alike."""
    return _escape_unprintable(_SURROGATE.sub("\ufffd", json.dumps(value, ensure_ascii=False)))


def leading_json(chunk: Chunk, text: str, budget: Budget) -> tuple[list[Source], int, UnreadableError | None]:
    """The values that a text starts with, where the last one ends, and what stops the next, if any."""
    # Numbers stay text: only the extent of each value is wanted, and int() refuses long ones.
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=_no_constant)
    extents: list[tuple[int, int]] = []
    end, problem = 0, None
    while (space := _SPACE.match(text, end)) and (start := space.end()) < len(text):
        try:
            value, end = decoder.raw_decode(text, start)
        except RecursionError:
            raise budget.too_deep(location_in(chunk.name, text, start)) from None
        except json.JSONDecodeError as error:
            at = location_in(chunk.name, text, error.pos or start)
            cause = error.msg.removesuffix(" at").removesuffix(" starting")
            problem = UnreadableError(f"{at}: invalid JSON: {cause}; correct the syntax there")
            break
        extents.append((start, end))
        budget.check_resources(max(len(extents), len(sequence(value, "items"))), chunk.name)
    sources, line, counted = [], 1, 0
    for first, last in extents:
        line += text.count("\n", counted, first)
        counted = first
        respelt = _respell(text[first:last]) + "\n"
        sources.append(Source(chunk.name, chunk.from_directory, line, respelt, is_json=True))
    return sources, end if problem else len(text), problem


def _no_constant(_: str) -> None:
    raise json.JSONDecodeError("NaN and Infinity are not JSON", "", 0)


def _respell(text: str) -> str:
    text = _FOREIGN_ESCAPES.sub(lambda match: _respelt_escape(match[0]), text)
    return _BREAK_BEFORE_COLON.sub(r'":\1', _escape_unprintable(text))


@lru_cache
def _respelt_escape(escape: str) -> str:
    return to_json(json.loads(f'"{escape}"'))[1:-1]


def _escape_unprintable(text: str) -> str:
    return _UNPRINTABLE.sub(lambda match: f"\\u{ord(match[0]):04x}", text)
