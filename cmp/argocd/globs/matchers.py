"""The matchers of a directory filter. Each is as exact as its counterpart in gobwas/glob, and no more so."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple


class Occurrence(NamedTuple):
    start: int
    # The lengths that a match may have from there.
    lengths: Sequence[int]


class Matcher(ABC):
    # Of all that it matches, if that is fixed.
    length: int | None = None

    @abstractmethod
    def matches(self, path: str) -> bool:
        """The whole of it."""

    @abstractmethod
    def find(self, path: str) -> Occurrence | None:
        """Its first occurrence."""


class Text(Matcher):
    def __init__(self, text: str) -> None:
        self.text, self.length = text, len(text)

    def matches(self, path: str) -> bool:
        return path == self.text

    def find(self, path: str) -> Occurrence | None:
        if self.text not in path:
            return None
        return Occurrence(path.find(self.text), [len(self.text)])


class Nothing(Matcher):
    length = 0

    def matches(self, path: str) -> bool:
        return not path

    def find(self, path: str) -> Occurrence | None:
        return Occurrence(0, [0])


class AtLeast(Matcher):
    """Stars, and a question mark for each character that there has to be."""

    def __init__(self, count: int) -> None:
        self.count = count

    def matches(self, path: str) -> bool:
        return len(path) >= self.count

    def find(self, path: str) -> Occurrence | None:
        if len(path) < self.count:
            return None
        return Occurrence(0, range(self.count, len(path) + 1))


class Character(Matcher):
    length = 1

    def __init__(self, accepts: Callable[[str], bool]) -> None:
        self.accepts = accepts

    def matches(self, path: str) -> bool:
        # Go decodes an empty string as the replacement character.
        return len(path) <= 1 and self.accepts(path or "\ufffd")

    def find(self, path: str) -> Occurrence | None:
        return next((Occurrence(at, [1]) for at, found in enumerate(path) if self.accepts(found)), None)


class AnyCharacterBut(Character):
    def __init__(self, excluded: str) -> None:
        super().__init__(lambda found: found not in excluded)
        self.excluded = excluded


class Repeated(Matcher):
    """`???` or `[!a][!a]`. It is found only at the start."""

    def __init__(self, count: int, excluded: str) -> None:
        self.count, self.excluded = count, excluded

    def matches(self, path: str) -> bool:
        # The excluded characters are looked for as one word.
        return len(path) == self.count and not (self.excluded and self.excluded in path)

    def find(self, path: str) -> Occurrence | None:
        if not self.matches(path[: self.count]):
            return None
        return Occurrence(0, [self.count])


class Contains(Matcher):
    """`*word*`."""

    def __init__(self, word: str) -> None:
        self.word = word

    def matches(self, path: str) -> bool:
        return self.word in path

    def find(self, path: str) -> Occurrence | None:
        if self.word not in path:
            return None
        return Occurrence(0, range(path.find(self.word) + len(self.word), len(path) + 1))


class StartsWith(Matcher):
    """`word*`."""

    def __init__(self, word: str) -> None:
        self.word = word

    def matches(self, path: str) -> bool:
        return path.startswith(self.word)

    def find(self, path: str) -> Occurrence | None:
        if (start := path.find(self.word)) < 0:
            return None
        return Occurrence(start, range(len(self.word), len(path) - start + 1))


class EndsWith(Matcher):
    """`*word`. It is found only as far as the word's first occurrence."""

    def __init__(self, word: str) -> None:
        self.word = word

    def matches(self, path: str) -> bool:
        return path.endswith(self.word)

    def find(self, path: str) -> Occurrence | None:
        if self.word not in path:
            return None
        return Occurrence(0, [path.find(self.word) + len(self.word)])


class StartsAndEndsWith(Matcher):
    """`first*last`. The two words may overlap."""

    def __init__(self, first: str, last: str) -> None:
        self.first, self.last = first, last

    def matches(self, path: str) -> bool:
        return path.startswith(self.first) and path.endswith(self.last)

    def find(self, path: str) -> Occurrence | None:
        if (start := path.find(self.first)) < 0:
            return None
        lengths = [end - start for end in range(start, len(path) + 1) if path.endswith(self.last, start, end)]
        return Occurrence(start, lengths) if lengths else None


class AnyOf(Matcher):
    """`{a,b}`."""

    def __init__(self, choices: list[Matcher]) -> None:
        self.choices = choices
        lengths = [choice.length for choice in choices]
        # Choices of no fixed length are overlooked for as long as they come first.
        while lengths and lengths[0] is None:
            del lengths[0]
        if len(set(lengths)) == 1:
            self.length = lengths[0]

    def matches(self, path: str) -> bool:
        return any(choice.matches(path) for choice in self.choices)

    def find(self, path: str) -> Occurrence | None:
        found = [occurrence for choice in self.choices if (occurrence := choice.find(path))]
        if not found:
            return None
        first = min(start for start, _ in found)
        return Occurrence(first, [length for start, lengths in found if start == first for length in lengths])


class Row(Matcher):
    """Neighbours that each have a fixed length."""

    length: int

    def __init__(self, parts: list[Matcher]) -> None:
        self.parts = parts
        self.length = sum(part.length or 0 for part in parts)

    def matches(self, path: str) -> bool:
        return len(path) == self.length and self._is_at_start(path)

    def find(self, path: str) -> Occurrence | None:
        starts = range(len(path) - self.length + 1)
        return next((Occurrence(at, [self.length]) for at in starts if self._is_at_start(path[at:])), None)

    def _is_at_start(self, path: str) -> bool:
        for part in self.parts:
            # An empty part is offered all that remains.
            size = part.length or len(path)
            taken, path = path[:size], path[size:]
            if not taken or len(taken) < size or not part.matches(taken):
                return False
            # Go takes one byte of a part's last character, which only a closing wildcard does not mind.
            if not taken[-1].isascii() and (part is not self.parts[-1] or isinstance(part, Text)):
                return False
        return True


class Around(Matcher):
    """Looks for the middle, and then matches what is left on either side. It is never found itself."""

    def __init__(self, left: Matcher, middle: Matcher, right: Matcher) -> None:
        self.left, self.middle, self.right = left, middle, right
        # Keeps a pattern with many stars from backtracking without end.
        self._remembered = lru_cache(maxsize=1024)(self._search)

    def matches(self, path: str) -> bool:
        return self._remembered(path)

    def find(self, path: str) -> Occurrence | None:
        return None

    def _search(self, path: str) -> bool:
        start, limit = self.left.length or 0, len(path) - (self.right.length or 0)
        while start < limit and (found := self.middle.find(path[start:limit])):
            start += found.start
            rests = (path[start + length :] for length in found.lengths)
            if self.left.matches(path[:start]) and any(map(self.right.matches, rests)):
                return True
            start += 1
        return False


NOTHING = Nothing()
ANYTHING = AtLeast(0)
ANY_CHARACTER = AnyCharacterBut("")
