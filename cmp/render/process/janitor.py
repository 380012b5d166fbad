"""Cleans up after a render, however it ends.

Argo CD ends a plugin with SIGKILL, which no handler sees. So a forked process waits for our end of a pipe to
close, and then kills the renderers that were running and removes their scratch folders. A fork costs as much
as a small render, so one janitor serves a process for all its life. It misses a renderer only if the kill
comes in the moment between its start and our report of it.
"""

import atexit
import json
import os
import shutil
import signal
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NoReturn


@dataclass(frozen=True, slots=True)
class _Janitor:
    process: int
    pipe: int
    # Process groups by number, and folders by path.
    charges: list[int | str] = field(default_factory=list)

    @contextmanager
    def minding(self, charge: int | str) -> Iterator[None]:
        self.charges.append(charge)
        try:
            self._report()
            yield
        finally:
            self.charges.remove(charge)
            self._report()

    def _report(self) -> None:
        # If it was killed, we still clean up after ourselves.
        with suppress(BrokenPipeError):
            os.write(self.pipe, json.dumps(self.charges).encode() + b"\n")


@contextmanager
def scratch_folder() -> Iterator[Path]:
    # It is named before it is made, so that there is no moment at which the janitor would miss it.
    scratch = Path(tempfile.gettempdir()).resolve() / f"autowave-{os.urandom(8).hex()}"
    with _janitor().minding(str(scratch)):
        try:
            scratch.mkdir(mode=0o700)
            yield scratch
        finally:
            shutil.rmtree(scratch, ignore_errors=True)


@contextmanager
def killed_afterwards(group: int) -> Iterator[None]:
    with _janitor().minding(group):
        try:
            yield
        finally:
            _kill_group(group)


@cache
def _janitor() -> _Janitor:
    # The janitor keeps all signals blocked for good.
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())
    try:
        reading, writing = os.pipe()
        if (process := os.fork()) == 0:
            _clean_up_after(reading)
        os.close(reading)
        return _Janitor(process, writing)
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)


def _let_go(*, wait: bool) -> None:
    if _janitor.cache_info().currsize:
        janitor = _janitor()
        _janitor.cache_clear()
        os.close(janitor.pipe)
        if wait:
            os.waitpid(janitor.process, 0)


# A sidecar may have no init process to reap an orphan, and a forked worker needs a janitor of its own.
atexit.register(_let_go, wait=True)
os.register_at_fork(after_in_child=lambda: _let_go(wait=False))


def _kill_group(group: int) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(group, signal.SIGKILL)


def _clean_up_after(pipe: int) -> NoReturn:
    try:
        os.setsid()
        # Whoever reads our output must not be kept waiting by this copy of it.
        os.dup2(pipe, 0)
        os.closerange(1, min(os.sysconf("SC_OPEN_MAX"), 1 << 16))
        last = b"[]"
        for report in os.fdopen(0, "rb"):
            last = report
        # Backwards, so that a renderer ends before its folder goes.
        for charge in reversed(json.loads(last)):
            if isinstance(charge, int):
                _kill_group(charge)
                # A dying process may still finish a write.
                time.sleep(0.05)
            else:
                shutil.rmtree(charge, ignore_errors=True)
    finally:
        os._exit(0)
