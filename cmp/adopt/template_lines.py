"""What a line of a Go template prints, and in which column. A line ends only outside an action."""

import re

_STRING = r'"(?:\\.|[^"\\\n])*"|`[^`]*`'
_ACTION = re.compile(rf'\{{\{{-?\s*(/\*.*?\*/|(?:{_STRING}|[^"`])*?)\s*-?\}}\}}', re.DOTALL)
_OPENS = re.compile(r"(?:if|range|with|define|block)\b")
_PRINTS_NOTHING = re.compile(r"(?:if|else|end|range|with|define|break|continue)\b|/\*|\$\w*\s*:?=")
_KEY = re.compile(r"( *(?:- +)?)([\w-]+):(?= |$)(.*)", re.DOTALL)
INDENT = re.compile(r"(\bn?indent\s+)(\d+)")


def split_lines(text: str) -> list[str]:
    """The lines of a raw string stay apart, since they are printed."""

    def joined(action: re.Match[str]) -> str:
        is_printed = any("\n" in string for string in re.findall(_STRING, action[1]))
        return action[0] if is_printed and not action[1].startswith("/*") else action[0].replace("\n", "\0")

    return [line.replace("\0", "\n") for line in _ACTION.sub(joined, text).split("\n")]


def key_of(line: str) -> re.Match[str] | None:
    """What leads up to the key, the key, and what follows its colon."""
    return _KEY.match(line)


def pipelines(line: str) -> list[str]:
    """What its actions say, with empty strings for their strings."""
    return ["/*" if code.startswith("/*") else re.sub(_STRING, '""', code) for code in _ACTION.findall(line)]


def printing_pipelines(line: str) -> list[str]:
    return [code for code in pipelines(line) if not _PRINTS_NOTHING.match(code)]


def prints_line_break(line: str) -> bool:
    return any("\\n" in code for code in _ACTION.findall(line) if not _PRINTS_NOTHING.match(code))


def nesting(line: str) -> int:
    """How many more conditions and loops it opens than it ends."""
    return sum(bool(_OPENS.match(code)) - (code == "end") for code in pipelines(line))


def is_silent(line: str) -> bool:
    """Blank, or made of actions that print nothing."""
    return not _ACTION.sub("", line).strip() and not printing_pipelines(line)


def is_printing_action(line: str) -> bool:
    return not _ACTION.sub("", line).strip() and not is_silent(line)


def indent_of(line: str) -> int | None:
    """The number that it gives to `indent` or `nindent`."""
    found = INDENT.search(" ".join(printing_pipelines(line)))
    return int(found[2]) if found else None


def margin_of(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def column_of(line: str, default: int) -> int:
    """The column at which its output starts, or the default for a line that does not shape the YAML."""
    if is_silent(line):
        return default
    if is_printing_action(line) and (indent := indent_of(line)) is not None:
        return indent
    return max(margin_of(line), default) if line.lstrip().startswith(("#", "{{")) else margin_of(line)


def shifted(line: str, shift: int, deeper_than: int = 0) -> str:
    # Spaces in front of `{{ x | indent 8 }}` would reach its first line only.
    stays = re.match(r"\s*\{\{[^-]", line) and any(
        re.search(r"\bindent\s+\d(?!.*\btrim\b)", code, re.DOTALL) for code in printing_pipelines(line)[:1]
    )
    if line.strip() and not stays and margin_of(line) > deeper_than:
        line = " " * (margin_of(line) + shift) + line.lstrip(" ")
    return with_shifted_actions(line, shift)


def with_shifted_actions(line: str, shift: int) -> str:
    def renumbered(found: re.Match[str]) -> str:
        return f"{found[1]}{int(found[2]) + shift}" if found[1] else found[0]

    return _ACTION.sub(lambda action: re.sub(f"{_STRING}|{INDENT.pattern}", renumbered, action[0]), line)
