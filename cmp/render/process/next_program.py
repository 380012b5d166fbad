"""Gives way to a program that our command hides."""

import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

# A shim or another copy of ours may be next on PATH. It learns from this what has been tried.
_TRIED = "AUTOWAVE_HANDED_OVER"


def hand_over(name: str, arguments: list[str]) -> None:
    """Becomes the next program of that name on PATH. Returns only if there is none."""
    tried = [*filter(None, os.environ.get(_TRIED, "").split(os.pathsep)), os.path.realpath(sys.argv[0])]
    for folder in os.get_exec_path():
        program = Path(folder, name).absolute()
        identity = os.path.realpath(program)
        if identity in tried or not (os.access(program, os.X_OK) and program.is_file()):
            continue
        tried.append(identity)
        # Python ignores SIGPIPE, and the program would inherit that.
        ours = signal.signal(signal.SIGPIPE, signal.SIG_DFL)
        with suppress(OSError):
            os.execve(program, [name, *arguments], {**os.environ, _TRIED: os.pathsep.join(tried)})
        signal.signal(signal.SIGPIPE, ours)
