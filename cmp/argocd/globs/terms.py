"""Reads a directory filter into a tree of terms."""

import re
from dataclasses import dataclass

# Stars, a question mark, a class in brackets, an escaped character, or any other.
_TOKEN = re.compile(r"\*\*?|\?|\[(?:\\.|[^\]\\])*\]?|\\.?|.", re.DOTALL)


@dataclass(frozen=True)
class Literal:
    text: str


@dataclass(frozen=True)
class Wildcard:
    token: str


@dataclass(frozen=True)
class Sequence:
    terms: tuple["Term", ...]


@dataclass(frozen=True)
class Emptied:
    """A choice of which `factor` left nothing."""


@dataclass(frozen=True)
class Braces:
    choices: tuple[Sequence | Emptied, ...]


Term = Literal | Wildcard | Sequence | Emptied | Braces


def parse(pattern: str) -> Sequence:
    return _take_sequence(_TOKEN.findall(pattern)[::-1], in_braces=False)


def _take_sequence(unread: list[str], *, in_braces: bool) -> Sequence:
    """The next token is the last of `unread`. The end of the pattern closes any open braces."""
    terms: list[Term] = []
    while unread and not (in_braces and unread[-1] in ",}"):
        token = unread.pop()
        if token == "{":
            choices = [_take_sequence(unread, in_braces=True)]
            while unread and unread.pop() == ",":
                choices.append(_take_sequence(unread, in_braces=True))
            terms.append(Braces(tuple(choices)))
        elif token[0] in "*?[":
            terms.append(Wildcard(token))
        elif character := token.removeprefix("\\"):
            if terms and isinstance(before := terms[-1], Literal):
                terms[-1] = Literal(before.text + character)
            else:
                terms.append(Literal(character))
    return Sequence(tuple(terms))


def factor(braces: Braces) -> Sequence | None:
    """Moves out the terms that all choices start or end with: `{a/*.yaml,b/*.yaml}` gives `{a/,b/}*.yaml`."""
    choices = [choice.terms for choice in braces.choices if isinstance(choice, Sequence)]
    if len(choices) < len(braces.choices):
        return None
    shortest, *others = sorted(choices, key=len)
    heads, tails = _count_shared_ends(shortest, others)
    if not heads and not tails:
        return None

    middles = dict.fromkeys(terms[heads : len(terms) - tails] for terms in choices)
    rest = tuple(Sequence(middle) if middle else Emptied() for middle in middles)
    parts: list[Term] = []
    if heads:
        parts.append(Sequence(shortest[:heads]))
    if len(rest) > 1:
        parts.append(Braces(rest))
    elif isinstance(rest[0], Sequence):
        parts.append(rest[0])
    if tails:
        parts.append(Sequence(shortest[-tails:]))
    return Sequence(tuple(parts))


def _count_shared_ends(shortest: tuple[Term, ...], others: list[tuple[Term, ...]]) -> tuple[int, int]:
    """Works inwards from both ends at once. Where they meet, the start has the first claim."""
    heads = tails = 0
    more_heads = more_tails = True
    while (more_heads or more_tails) and heads + tails < len(shortest):
        step = max(heads, tails)
        ends_meet = 2 * step + 1 >= len(shortest)
        for other in others:
            more_heads &= shortest[step] == other[step]
            more_tails &= shortest[-1 - step] == other[-1 - step]
            more_tails &= not (more_heads and ends_meet)
        heads += more_heads
        tails += more_tails
    return heads, tails
