"""libyaml's events for a text, as Go's port of an older libyaml would give them.

Go takes `"it\\'s"`, `[host:]` and a BOM inside the text, and refuses `"\\/"`. The character that
libyaml would read otherwise is swapped for a stand-in, so that every position stays as it is.
"""

import re
from collections.abc import Callable
from typing import Any

from yaml import MarkedYAMLError, ScalarEvent, YAMLError
from yaml._yaml import CParser
from yaml.scanner import ScannerError

from cmp.errors import InputError
from cmp.yamlio.read.guards import Budget
from cmp.yamlio.read.source import Source, UnreadableError

# One of PyYAML's event classes, whose type stubs leave every attribute optional.
Event = Any

# Unicode sets these aside for a program's internal use.
_BACKSLASH, _COLON, _BOM = "\ufdd0", "\ufdd1", "\ufdd2"
_ESCAPE = re.compile(r"\\(?:\\|(?=['/]))")
_COLON_IN_WORD = re.compile(r""":(?=[][{},])(?<=[^][{},\s"']:)""")
# How a line starts that libyaml refuses without naming the cause. Editors do not show the first two.
_CAUSES = (
    (r"[ -]*\t", "the line is indented with a tab; indent with spaces"),
    (r"[ -]*([\w./-]+:)?[^\S \t\r]", "the line has a no-break or other special space; type a plain one"),
    ("```", "the line is a Markdown code fence; remove it"),
)
_CONTROL = "[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]"


def event_reader(text: str) -> Callable[[], Any]:
    masked = text.replace("\ufeff", _BOM)
    # Go and libyaml differ on a colon only inside brackets.
    if "[" in text or "{" in text:
        masked = _COLON_IN_WORD.sub(_COLON, masked)
    if "\\" in text:
        masked = _ESCAPE.sub(lambda match: _BACKSLASH if match[0] == "\\" else match[0], masked)
    next_event: Callable[[], Any] = CParser(masked).get_event
    if masked == text:
        return next_event

    def next_unmasked() -> Any:
        event = next_event()
        if type(event) is ScalarEvent and not event.value.isascii():
            event.value = _unmasked(event)
        return event

    return next_unmasked


def explained(error: YAMLError, source: Source, budget: Budget) -> InputError:
    """libyaml's phrases are fixed, so they show nothing of the input."""
    if not isinstance(error, MarkedYAMLError):
        at = source.location(re.split(_CONTROL, source.text, maxsplit=1)[0].count("\n"))
        return UnreadableError(f"{at}: YAML allows no control characters; remove or escape it")
    last = source.text.count("\n") - 1
    at = source.location(min(error.problem_mark.line, last) if error.problem_mark else 0)
    # Some builds of libyaml have a limit of their own, which they reach while looking ahead.
    if "nesting depth" in str(error.problem):
        return budget.too_deep(at)
    if named := _likely_cause(error, source):
        return named
    context = ""
    if error.context and error.context_mark:
        context = f" {error.context} from line {source.location(min(error.context_mark.line, last)).line}"
    return UnreadableError(f"{at}: invalid YAML: {error.problem}{context}; correct the syntax there")


def _likely_cause(error: MarkedYAMLError, source: Source) -> UnreadableError | None:
    """Looks where libyaml stopped, and where the token before began."""
    lines = source.text.split("\n")
    numbers = [mark.line for mark in (error.problem_mark, error.context_mark) if mark]
    # A key that no true space follows is plain text, and the fault shows only at the next key.
    if numbers and "mapping values are not allowed" in str(error.problem):
        numbers.append(max(0, numbers[0] - 1))
    for number in numbers:
        for pattern, cause in _CAUSES:
            if number < len(lines) and re.match(pattern, lines[number]):
                return UnreadableError(f"{source.location(number)}: invalid YAML: {cause}")
    return None


def _unmasked(event: Any) -> str:
    is_escaped = event.style == '"'
    if is_escaped and f"{_BACKSLASH}/" in event.value:
        raise ScannerError(problem="Argo CD knows no `\\/` escape", problem_mark=event.start_mark)
    text: str = event.value.replace(_BACKSLASH, "" if is_escaped else "\\")
    return text.replace(_COLON, ":").replace(_BOM, "\ufeff")
