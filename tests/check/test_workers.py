"""A worker that loses a SIGTERM must not keep its parent waiting for ever."""

import multiprocessing
import signal

import pytest

from cmp.check import workers
from cmp.check.workers import Progress, run_all


def deaf(task):
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    return task


def test_idle_workers_end_though_they_miss_the_signal():
    assert run_all(deaf, [1, 2, 3], 2, Progress()) == [1, 2, 3]
    assert multiprocessing.active_children() == []


def test_an_interrupt_ends_a_worker_that_misses_the_signal(monkeypatch):
    class Interrupted(Progress):
        def advance(self):
            raise KeyboardInterrupt

    monkeypatch.setattr(workers, "_SECONDS_TO_CLEAN_UP", 0.1)
    with pytest.raises(KeyboardInterrupt):
        run_all(deaf, [1, 2], 1, Interrupted())
    assert multiprocessing.active_children() == []
