"""Text for a terminal or a log: colour where it is wanted, and columns."""

import json
import os
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import typer

from cmp.terminal import printable

# A cell of a table: its text, and its style.
Cell = tuple[str, str]


def as_json(value: object) -> str:
    return json.dumps(value, indent=2) + "\n"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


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
