"""Runs many tasks at once, in processes of their own, so that not even a crash reaches the others."""

import fcntl
import gc
import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Generic, NamedTuple, TypeVar

Task = TypeVar("Task")
Result = TypeVar("Result")

_SECONDS_TO_CLEAN_UP = 5


class Crash(NamedTuple):
    """Stands in for the result of a task that ended its worker, or that raised."""

    # Words to follow "ended with".
    cause: str


class Progress:
    """Is told how the work goes on. This one shows nothing."""

    def expect(self, tasks: int) -> None:
        """Adds to the total, which grows as a fleet is discovered."""

    def advance(self) -> None:
        """One task is done."""


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run_all(
    work: Callable[[Task], Result], tasks: Sequence[Task], jobs: int, progress: Progress
) -> list[Result | Crash]:
    """The results, in the order of the tasks. Only they are pickled: a worker inherits all else by fork."""
    # Workers inherit the modules, so they cost no start-up.
    import networkx  # noqa: F401

    progress.expect(len(tasks))
    waiting = deque(range(len(tasks)))
    workers: list[_Worker[Result]] = []
    results: dict[int, Result | Crash] = {}
    try:
        while len(results) < len(tasks):
            while waiting and len(workers) < jobs:
                workers.append(_Worker(lambda position: work(tasks[position])))
                workers[-1].begin(waiting.popleft())
            for worker in _finished(workers):
                results[worker.position] = result = worker.collect()
                if waiting and not isinstance(result, Crash):
                    worker.begin(waiting.popleft())
                else:
                    workers.remove(worker)
                    worker.kill()
                progress.advance()
    finally:
        for worker in workers:
            worker.interrupt()
    return [results[position] for position in range(len(tasks))]


class _Worker(Generic[Result]):
    """A process that takes one task after another, so that the rules are loaded once."""

    def __init__(self, work: Callable[[int], Result]) -> None:
        context = multiprocessing.get_context("fork")
        self.connection, theirs = context.Pipe()
        self.process: BaseProcess = context.Process(target=_serve, args=(work, theirs))
        self.position = 0
        self.process.start()
        theirs.close()

    def begin(self, position: int) -> None:
        self.position = position
        # If the worker has died meanwhile, `collect` says so.
        with suppress(OSError):
            self.connection.send(position)

    def collect(self) -> Result | Crash:
        with suppress(EOFError, OSError):
            result: Result | Crash = self.connection.recv()
            return result
        self.process.join()
        status = self.process.exitcode or 0
        return Crash(f"signal {-status}" if status < 0 else "an interrupt")

    def interrupt(self) -> None:
        """Lets it end its renderer and remove its files first."""
        self.process.terminate()
        self.process.join(_SECONDS_TO_CLEAN_UP)
        self.kill()

    def kill(self) -> None:
        """SIGTERM will not do: Python loses it if it comes in a finalizer, or just ahead of a read."""
        self.process.kill()
        self.process.join()
        self.process.close()
        self.connection.close()


def _finished(workers: list[_Worker[Result]]) -> list[_Worker[Result]]:
    ready = wait([worker.connection for worker in workers])
    return [worker for worker in workers if worker.connection in ready]


def _serve(work: Callable[[int], Result], connection: Connection) -> None:
    # An interrupt reaches the parent too, which reports it once.
    with suppress(BaseException):
        _end_with_parent()
        # What was inherited is left out of every collection, so its pages stay shared.
        gc.freeze()
        while True:
            position = connection.recv()
            try:
                connection.send(work(position))
            except Exception as error:
                connection.send(Crash(f"an internal error ({type(error).__name__})"))
            gc.collect()


def _end_with_parent() -> None:
    """No handler of the parent's sees SIGKILL, but its end of a pipe closes, and that sends us SIGIO.

    The janitor of a running renderer then ends it, and removes its files.
    """
    parent = multiprocessing.parent_process()
    assert parent is not None
    signal.signal(signal.SIGIO, lambda *_: os._exit(1))
    fcntl.fcntl(parent.sentinel, fcntl.F_SETOWN, os.getpid())
    fcntl.fcntl(parent.sentinel, fcntl.F_SETFL, os.O_ASYNC)
    if not parent.is_alive():
        os._exit(1)
