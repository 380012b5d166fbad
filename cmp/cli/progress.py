"""A progress bar on standard error, where that is a terminal."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from cmp.check.workers import Progress

if TYPE_CHECKING:
    import rich.progress


class _Bar(Progress):
    def __init__(self, display: "rich.progress.Progress") -> None:
        self._display = display
        self._task = display.add_task("", total=0)
        self._total = 0

    def expect(self, tasks: int) -> None:
        self._total += tasks
        self._display.update(self._task, total=self._total, refresh=True)

    def advance(self) -> None:
        self._display.update(self._task, advance=1, refresh=True)


@contextmanager
def progress_bar(title: str) -> Iterator[Progress]:
    if sys.stderr is None or not sys.stderr.isatty():
        yield Progress()
        return
    import rich.console
    import rich.progress

    columns = title, rich.progress.BarColumn(), rich.progress.MofNCompleteColumn()
    console = rich.console.Console(stderr=True)
    # No thread refreshes it, because a process that has threads must not fork.
    with rich.progress.Progress(*columns, console=console, auto_refresh=False, transient=True) as display:
        yield _Bar(display)
