"""A document's text, and the replacements that wait to be made in it."""

import re

_BREAKS = "\n\r\x85\u2028\u2029"
_BREAK = re.compile(f"\r\n|[{_BREAKS}]")


class Text:
    """Positions always refer to the original. What is inserted at one place keeps its order."""

    def __init__(self, original: str) -> None:
        self.original = original
        self.newline = "\r\n" if "\r\n" in original else "\n"
        self._splices: list[tuple[int, int, str]] = []
        self._indented: list[tuple[int, int, int]] = []

    def replace(self, start: int, end: int, text: str) -> None:
        self._splices.append((start, end, text))

    def insert(self, at: int, text: str) -> None:
        self._splices.append((at, at, text))

    def indent(self, start: int, end: int, spaces: int) -> None:
        """Indents the lines that begin between two positions, other than empty ones."""
        self._indented.append((start, end, spaces))
        for match in _BREAK.finditer(self.original, start, end):
            if match.end() < end and not self.starts_line(match.end() + 1):
                self.insert(match.end(), " " * spaces)

    def shift(self, at: int) -> int:
        """How far a position has been indented."""
        return sum(spaces for start, end, spaces in self._indented if start <= at < end)

    def before_spaces(self, at: int) -> int:
        while self.original[at - 1] in " \t":
            at -= 1
        return at

    def starts_line(self, at: int) -> bool:
        return self.original[at - 1] in _BREAKS

    def next_line(self, at: int) -> int:
        """The first start of a line at or after a position."""
        match = None if self.starts_line(at) else _BREAK.search(self.original, at)
        return match.end() if match else at

    def line_start(self, at: int) -> int:
        while at and not self.starts_line(at):
            at -= 1
        return at

    def result(self) -> str:
        pieces, done = [], 0
        for start, end, text in sorted(self._splices, key=lambda splice: splice[:2]):
            pieces += [self.original[done:start], text]
            done = end
        return "".join([*pieces, self.original[done:]])
