"""libyaml's events for a text, as Go's port of an older libyaml would give them.

Go takes `"it\\'s"`, `[host:]` and a BOM inside the text, and refuses `"\\/"`. The character that
libyaml would read otherwise is swapped for a stand-in, so that every position stays as it is.
"""

import re
from collections.abc import Callable
from typing import Any

from yaml import ScalarEvent
from yaml._yaml import CParser
from yaml.scanner import ScannerError

# Unicode sets these aside for a program's internal use.
_BACKSLASH, _COLON, _BOM = "\ufdd0", "\ufdd1", "\ufdd2"
_ESCAPE = re.compile(r"\\(?:\\|(?=['/]))")
_COLON_IN_WORD = re.compile(r""":(?=[][{},])(?<=[^][{},\s"']:)""")


def event_reader(text: str) -> Callable[[], Any]:
    masked = _COLON_IN_WORD.sub(_COLON, text.replace("\ufeff", _BOM))
    if "\\'" in text or "\\/" in text:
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


def _unmasked(event: Any) -> str:
    is_escaped = event.style == '"'
    if is_escaped and f"{_BACKSLASH}/" in event.value:
        raise ScannerError(problem="Argo CD knows no `\\/` escape", problem_mark=event.start_mark)
    text: str = event.value.replace(_BACKSLASH, "" if is_escaped else "\\")
    return text.replace(_COLON, ":").replace(_BOM, "\ufeff")
