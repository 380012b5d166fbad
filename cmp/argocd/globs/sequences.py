"""Joins the matchers of a sequence into one, choosing as gobwas/glob does."""

from typing import NamedTuple

from cmp.argocd.globs import matchers
from cmp.argocd.globs.matchers import ANY_CHARACTER, ANYTHING, NOTHING, Matcher


class _Fusion(NamedTuple):
    """One matcher that can replace `parts[start:end]`."""

    start: int
    end: int
    matcher: Matcher

    def beats(self, other: "_Fusion") -> bool:
        replaces_more = self.end - self.start > other.end - other.start
        is_longer = other.matcher.length is not None and (self.matcher.length or 0) > other.matcher.length
        return replaces_more or is_longer


def in_order(parts: list[Matcher]) -> Matcher:
    """Fuses neighbours for as long as it can, and makes a tree of what is left."""
    while fusion := _best_fusion(parts):
        parts = [*parts[: fusion.start], fusion.matcher, *parts[fusion.end :]]
    return _tree(parts)


def _best_fusion(parts: list[Matcher]) -> _Fusion | None:
    best = None
    for start in range(len(parts)):
        for end in range(len(parts), start + 1, -1):
            if matcher := _fuse(parts[start:end]):
                fusion = _Fusion(start, end, matcher)
                if best is None or fusion.beats(best):
                    best = fusion
    return best


def _fuse(parts: list[Matcher]) -> Matcher | None:
    if set(parts) == {ANYTHING}:
        return ANYTHING
    if set(parts) == {ANYTHING, ANY_CHARACTER}:
        return matchers.AtLeast(parts.count(ANY_CHARACTER))
    exclusions = [part.excluded for part in parts if isinstance(part, matchers.AnyCharacterBut)]
    if len(exclusions) == len(parts) and len(set(exclusions)) == 1:
        return matchers.Repeated(len(parts), exclusions[0])
    if all(part.length is not None for part in parts):
        return matchers.Row(parts)
    return None


def _tree(parts: list[Matcher]) -> Matcher:
    """Its root is the last of the longest parts of fixed length, or else the first part."""
    if len(parts) == 1:
        return parts[0]
    fixed = [(part.length, at) for at, part in enumerate(parts) if part.length is not None]
    _, at = max(fixed, default=(0, 0))
    left, right = (_tree(side) if side else None for side in (parts[:at], parts[at + 1 :]))
    middle = parts[at]
    if isinstance(middle, matchers.Text) and (shortcut := _shortcut(left, middle.text, right)):
        return shortcut
    return matchers.Around(left or NOTHING, middle, right or NOTHING)


def _shortcut(left: Matcher | None, word: str, right: Matcher | None) -> Matcher | None:
    if left is ANYTHING and right is ANYTHING:
        return matchers.Contains(word)
    if left is ANYTHING and right is None:
        return matchers.EndsWith(word)
    if left is None and right is ANYTHING:
        return matchers.StartsWith(word)
    if left is None and isinstance(right, matchers.EndsWith):
        return matchers.StartsAndEndsWith(word, right.word)
    if isinstance(left, matchers.StartsWith) and right is None:
        return matchers.StartsAndEndsWith(left.word, word)
    return None
