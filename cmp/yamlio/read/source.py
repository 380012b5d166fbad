"""The text of one document, and where it came from."""

from dataclasses import dataclass

from cmp.errors import InputError
from cmp.yamlio.manifest import Location


class UnreadableError(InputError):
    """Argo CD could not read it either. In a directory, that may only mean that it is no manifest."""


@dataclass(slots=True, eq=False)
class Source:
    file: str
    from_directory: bool
    first_line: int
    # Without a BOM, since libyaml's positions would not count it. Empty, or ends in a line feed.
    text: str
    # The `---` line above the text, if there is one.
    separator: str = ""
    is_json: bool = False

    def location(self, lines_down: int) -> Location:
        return Location(self.file, max(1, self.first_line + lines_down))

    def end_document(self, index: int, column: int) -> None:
        """Go ignores all that follows outdented text. Below an end marker, no edit can change that."""
        is_first_on_line = not self.text[index - column : index].strip(" \t")
        kept = self.text[: index - column] if is_first_on_line else f"{self.text[:index]}\n"
        self.text = f"{kept}...\n {self.text[index:]}"


def location_in(name: str, text: str, index: int) -> Location:
    return Location(name, text.count("\n", 0, index) + 1)
