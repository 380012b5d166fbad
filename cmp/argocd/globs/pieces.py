"""The pieces of a directory filter. Each is as exact as its counterpart in Argo CD, and no more so."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

# Where a piece first occurs in a text, and the lengths that it can have there.
_Found = tuple[int, Sequence[int]] | None


class Piece(NamedTuple):
    matches: Callable[[str], bool]
    find: Callable[[str], _Found]
    length: int | None = None
    # For the pieces that combine in special ways.
    kind: str = ""
    text: str = ""


def _anywhere(needle: str, found: Callable[[int, str], _Found]) -> Callable[[str], _Found]:
    return lambda path: found(path.find(needle), path) if needle in path else None


def text(literal: str) -> Piece:
    find = _anywhere(literal, lambda at, _: (at, [len(literal)]))
    return Piece(literal.__eq__, find, len(literal), "text", literal)


def character(accepts: Callable[[str], bool]) -> Piece:
    def find(path: str) -> _Found:
        return next(((at, [1]) for at, found in enumerate(path) if accepts(found)), None)

    return Piece(lambda path: len(path) <= 1 and accepts(path or "\ufffd"), find, 1)


NOTHING = text("")._replace(kind="")
ANYTHING = Piece(lambda _: True, lambda path: (0, range(len(path) + 1)), kind="*")
ANY_CHARACTER = character(lambda _: True)._replace(kind="?")


def any_of(choices: list[Piece]) -> Piece:
    def find(path: str) -> _Found:
        found = [place for choice in choices if (place := choice.find(path))]
        first = min((at for at, _ in found), default=0)
        return (first, [size for at, sizes in found if at == first for size in sizes]) if found else None

    # Choices of no fixed length are overlooked for as long as they come first.
    lengths = [choice.length for choice in choices]
    counted = {*lengths[next((at for at, length in enumerate(lengths) if length is not None), 0) :]}
    length = counted.pop() if len(counted) == 1 else None
    whole = Piece(lambda path: any(choice.matches(path) for choice in choices), find, length)
    return whole if len(choices) > 1 else choices[0]


def in_order(parts: list[Piece]) -> Piece:
    """Fuses the best run of neighbours for as long as there is one, and splits around what is left."""
    while True:
        best: tuple[int, int, Piece] | None = None
        for start in range(len(parts)):
            for end in range(len(parts), start + 1, -1):
                if (fused := _fuse(parts[start:end])) and (
                    best is None
                    or end - start > best[1] - best[0]
                    or (best[2].length is not None and (fused.length or 0) > best[2].length)
                ):
                    best = start, end, fused
        if best is None:
            return _split(parts)
        parts = [*parts[: best[0]], best[2], *parts[best[1] :]]


def _fuse(parts: list[Piece]) -> Piece | None:
    first = parts[0]
    count = sum(part.kind != "*" for part in parts)
    if all(part.kind in ("*", "?") for part in parts) and count < len(parts):
        at_least = Piece(lambda path: len(path) >= count, lambda path: _sized(count, len(path)))
        return at_least if count else ANYTHING
    if first.kind in ("?", "except") and all(part[3:] == first[3:] for part in parts):

        def matches(path: str) -> bool:
            return len(path) == count and not (first.text and first.text in path)

        return Piece(matches, lambda path: (0, [count]) if matches(path[:count]) else None)
    return _row(parts) if all(part.length is not None for part in parts) else None


def _sized(least: int, most: int) -> _Found:
    return (0, range(least, most + 1)) if least <= most else None


def _row(parts: list[Piece]) -> Piece:
    length = sum(part.length or 0 for part in parts)

    def starts(path: str) -> bool:
        for part in parts:
            # An empty piece is offered all that remains, and a wide last character is cut short.
            taken, path = (path[: part.length], path[part.length :]) if part.length else (path, "")
            is_cut = not taken[-1:].isascii() and (part is not parts[-1] or part.kind == "text")
            if len(taken) < (part.length or 1) or is_cut or not part.matches(taken):
                return False
        return True

    def find(path: str) -> _Found:
        return next(((at, [length]) for at in range(len(path) - length + 1) if starts(path[at:])), None)

    return Piece(lambda path: len(path) == length and starts(path), find, length)


def _split(parts: list[Piece]) -> Piece:
    """Around the last of the longest pieces of fixed length, or else the first piece."""
    if len(parts) == 1:
        return parts[0]
    fixed = [(part.length, at) for at, part in enumerate(parts) if part.length is not None]
    at = max(fixed)[1] if fixed else 0
    left, right = (_split(side) if side else NOTHING for side in (parts[:at], parts[at + 1 :]))
    return _shortcut(left, parts[at], right, at == 0, at == len(parts) - 1) or _around(left, parts[at], right)


def _shortcut(left: Piece, middle: Piece, right: Piece, is_first: bool, is_last: bool) -> Piece | None:
    if middle.kind != "text":
        return None
    word, size = middle.text, len(middle.text)
    sides = ("" if is_first else left.kind or "other", "" if is_last else right.kind or "other")
    if sides == ("*", "*"):
        return Piece(
            lambda path: word in path, _anywhere(word, lambda at, path: _sized(at + size, len(path)))
        )
    if sides == ("*", ""):
        find = _anywhere(word, lambda at, _: (0, [at + size]))
        return Piece(lambda path: path.endswith(word), find, None, "suffix", word)
    if sides == ("", "*"):
        find = _anywhere(word, lambda at, path: (at, range(size, len(path) - at + 1)))
        return Piece(lambda path: path.startswith(word), find, None, "prefix", word)
    if sides == ("", "suffix"):
        return _ends(word, right.text)
    return _ends(left.text, word) if sides == ("prefix", "") else None


def _ends(start: str, end: str) -> Piece:
    """The two may overlap."""

    def found(at: int, path: str) -> _Found:
        sizes = [size for size in range(len(path) - at + 1) if path.endswith(end, at, at + size)]
        return (at, sizes) if sizes else None

    return Piece(lambda path: path.startswith(start) and path.endswith(end), _anywhere(start, found))


def _around(left: Piece, middle: Piece, right: Piece) -> Piece:
    # The cache keeps a pattern with many stars from backtracking without end.
    @lru_cache(maxsize=1024)
    def matches(path: str) -> bool:
        start, limit = left.length or 0, len(path) - (right.length or 0)
        while start < limit and (found := middle.find(path[start:limit])):
            start += found[0]
            if left.matches(path[:start]) and any(right.matches(path[start + size :]) for size in found[1]):
                return True
            start += 1
        return False

    return Piece(matches, lambda _: None)
