"""Makes text safe for a terminal or a CI log. Names come from other people's files, and may hold anything."""

import re

# GitHub's runner obeys `::command` at the start of a line, even an indented one, and `##[command]` anywhere.
_RUNNER_COMMAND = re.compile(r"^(\s*:)(?=:)|(##)(?=\[)")


def printable(text: str) -> str:
    """The text on one line. Line breaks and control characters are shown as Python escapes them."""
    if not text.isprintable():
        text = "".join(map(_printable_character, text))
    return _RUNNER_COMMAND.sub(r"\g<0> ", text)


def printable_lines(text: str) -> list[str]:
    """For text whose line breaks are meant, such as a renderer's error message."""
    return [printable(line.expandtabs(4)) for line in text.split("\n")]


def _printable_character(character: str) -> str:
    if character.isprintable():
        return character
    return ascii(character)[1:-1]
