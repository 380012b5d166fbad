"""`directory.include` and `directory.exclude`, which Argo CD matches with Go's gobwas/glob 0.2.3.

That library's shortcuts change what everyday patterns match: `a.*.yaml` takes `a.yaml`, and
`{*/tests/*.yaml,*}` misses `a.yaml`. A file more or less is an object created or pruned, so this
splits a pattern where the library does, and does not translate it to a regular expression.
"""

import re
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from cmp.argocd.globs import pieces
from cmp.argocd.globs.pieces import Piece
from cmp.errors import InputError

_MOST_WILDCARDS = 100
_TOKEN = re.compile(r"\*\*?|\?|\[(?:\\.|[^\]\\])*\]?|\\.?|.", re.DOTALL)
_CLASS = re.compile(r"\[(!?+)(?:(.)-(.)|(?!.-)((?:\\.|[^\\])+))\]", re.DOTALL)


class _Term(NamedTuple):
    """Text, a wildcard, a `sequence` of terms, a `choice` between sequences, or `nothing`."""

    kind: str
    text: str = ""
    parts: tuple["_Term", ...] = ()


@cache
def path_filter(pattern: str) -> Callable[[str], bool]:
    """A star crosses slashes, and a malformed pattern matches nothing."""
    if sum(map(pattern.count, "*?[{")) > _MOST_WILDCARDS:
        raise InputError(f"a glob has more than {_MOST_WILDCARDS} wildcards and braces; use fewer")
    try:
        return _compile(_parse(_TOKEN.findall(pattern)[::-1], in_braces=False)).matches
    except ValueError:
        return lambda _: False


def _parse(unread: list[str], *, in_braces: bool) -> _Term:
    """Takes one sequence off the end of the tokens. The end of the pattern closes any open braces."""
    terms: list[_Term] = []
    while unread and not (in_braces and unread[-1] in ",}"):
        token = unread.pop()
        if token == "{":
            choices = [_parse(unread, in_braces=True)]
            while unread and unread.pop() == ",":
                choices.append(_parse(unread, in_braces=True))
            terms.append(_Term("choice", parts=tuple(choices)))
        elif token[0] in "*?[":
            terms.append(_Term("wildcard", token))
        elif character := token.removeprefix("\\"):
            before = terms.pop().text if terms and terms[-1].kind == "text" else ""
            terms.append(_Term("text", before + character))
    return _sequence(*terms)


def _sequence(*terms: _Term) -> _Term:
    return _Term("sequence", parts=terms)


def _compile(term: _Term) -> Piece:
    if term.kind == "text":
        return pieces.text(term.text)
    if term.kind == "wildcard":
        return _wildcard(term.text)
    if term.kind == "choice":
        factored = _factor(term.parts)
        return _compile(factored) if factored else pieces.any_of([*map(_compile, term.parts)])
    return pieces.in_order([*map(_compile, term.parts)]) if term.parts else pieces.NOTHING


def _wildcard(token: str) -> Piece:
    if token[0] != "[":
        return pieces.ANY_CHARACTER if token == "?" else pieces.ANYTHING
    if not (match := _CLASS.fullmatch(token)) or (match[2] and match[2] > match[3]):
        raise ValueError(token)
    negated, low, high, listed = match.groups()
    if not listed:
        return pieces.character(lambda found: (low <= found <= high) != bool(negated))
    listed = re.sub(r"\\(.)", r"\1", listed, flags=re.DOTALL)
    if negated:
        return pieces.character(lambda found: found not in listed)._replace(kind="except", text=listed)
    return pieces.text(listed) if len(listed) == 1 else pieces.character(lambda found: found in listed)


def _factor(choices: tuple[_Term, ...]) -> _Term | None:
    """Moves the terms that all choices start or end with out of the braces, if there are any."""
    if len(choices) < 2 or any(choice.kind == "nothing" for choice in choices):
        return None
    shortest, *others = sorted((choice.parts for choice in choices), key=len)
    size, heads, tails = len(shortest), 0, 0
    more_heads = more_tails = True
    while (more_heads or more_tails) and heads + tails < size:
        step = max(heads, tails)
        for other in others:
            more_heads &= shortest[step] == other[step]
            more_tails &= shortest[-1 - step] == other[-1 - step]
            more_tails &= not (more_heads and 2 * step + 1 >= size)
        heads, tails = heads + more_heads, tails + more_tails
    if not heads + tails:
        return None
    middles = dict.fromkeys(choice.parts[heads : len(choice.parts) - tails] for choice in choices)
    rest = tuple(_sequence(*middle) if middle else _Term("nothing") for middle in middles)
    ends = _sequence(*shortest[:heads]), _sequence(*shortest[size - tails :])
    middle = _Term("choice", parts=rest) if len(rest) > 1 else rest[0]
    return _sequence(*(term for term in (ends[0], middle, ends[1]) if term.parts))
