"""Text for a terminal or a log: colour where it is wanted, and columns."""

import json
import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from textwrap import wrap

import typer

from cmp.terminal import printable

# A cell of a table: its text, and its style.
Cell = tuple[str, str]
_WIDTH = 100


def as_json(value: object) -> str:
    return json.dumps(value, indent=2) + "\n"


def as_lines(lines: Iterable[str]) -> str:
    return "".join(f"{line}\n" for line in lines)


def some_of(names: Sequence[str], most: int) -> str:
    """`a, b and 3 more`."""
    if len(names) <= most:
        return ", ".join(names)
    return f"{', '.join(names[:most])} and {len(names) - most:,} more"


def wrapped(label: str, items: Iterable[str], indent: str) -> list[str]:
    """A label and a list, in lines that break only between two items."""
    unbreakable = ", ".join(printable(item).replace(" ", "\0") for item in items)
    lines = wrap(
        f"{label}: {unbreakable}",
        _WIDTH,
        initial_indent=indent,
        subsequent_indent=indent + "  ",
        break_long_words=False,
        break_on_hyphens=False,
    )
    return [line.replace("\0", " ") for line in lines]


def counted(number: int, noun: str, plural: str = "") -> str:
    if number == 1:
        return f"1 {noun}"
    return f"{number:,} {plural or noun + 's'}"


@dataclass(frozen=True, slots=True)
class Pen:
    colour: bool

    @classmethod
    def for_stdout(cls) -> "Pen":
        refused = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
        return cls(sys.stdout is not None and sys.stdout.isatty() and not refused)

    def __call__(self, text: str, style: str = "") -> str:
        """The style is `bold`, `dim` or a colour."""
        text = printable(text)
        if not (self.colour and style and text):
            return text
        if style in ("bold", "dim"):
            return typer.style(text, bold=style == "bold" or None, dim=style == "dim" or None)
        return typer.style(text, fg=style)

    def table(self, rows: Sequence[Sequence[Cell]]) -> Iterator[str]:
        """Aligns the columns. A row's last cell widens none, so it may run on across the rest."""
        widths: dict[int, int] = {}
        for row in rows:
            for column, (text, _) in enumerate(row[:-1]):
                widths[column] = max(widths.get(column, 0), len(printable(text)))
        for row in rows:
            cells = (
                self(text, style) + " " * (widths.get(column, 0) - len(printable(text)))
                for column, (text, style) in enumerate(row)
                if text or widths.get(column)
            )
            yield "  ".join(cells).rstrip()
