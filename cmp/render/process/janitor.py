"""Cleans up after a render, however it ends.

Argo CD ends a plugin with SIGKILL, which no handler sees. So a forked process waits for our end of a
pipe to close, and then kills the running renderer and removes the scratch folder.
"""

import os
import shutil
import signal
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn


@dataclass(frozen=True, slots=True)
class Janitor:
    scratch: Path
    pipe: int

    def watch(self, group: int) -> None:
        """Names the process group that is running, or 0 for none."""
        os.write(self.pipe, b"%d\n" % group)


@contextmanager
def janitor_on_duty() -> Iterator[Janitor]:
    # Signals wait until there is someone to clean up. The janitor keeps them blocked for good.
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())
    try:
        scratch = Path(tempfile.mkdtemp(prefix="autowave-")).resolve()
        reading, writing = os.pipe()
        if (process := os.fork()) == 0:
            _clean_up_after(reading, scratch)
    except OSError:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        raise
    try:
        os.close(reading)
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        yield Janitor(scratch, writing)
    finally:
        os.close(writing)
        os.waitpid(process, 0)


def kill_group(group: int) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(group, signal.SIGKILL)


def _clean_up_after(pipe: int, scratch: Path) -> NoReturn:
    try:
        os.setsid()
        # Whoever reads our output must not be kept waiting by this copy of it.
        os.dup2(pipe, 0)
        os.closerange(1, min(os.sysconf("SC_OPEN_MAX"), 1 << 16))
        with os.fdopen(0, "rb") as reports:
            group = int([b"0", *reports][-1])
        if group:
            kill_group(group)
            # A dying process may still finish a write.
            time.sleep(0.05)
        shutil.rmtree(scratch, ignore_errors=True)
    finally:
        os._exit(0)
