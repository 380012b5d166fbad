"""Checks many apps at once, each in a process of its own, so that not even a crash reaches the others."""

import multiprocessing
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess

from cmp.check.outcome import Outcome, Target, examine


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def examine_all(targets: Sequence[Target], jobs: int, on_done: Callable[[], None]) -> list[Outcome]:
    """The outcomes, in the order of the targets."""
    # Forked workers inherit the modules, so each app costs no start-up.
    import networkx  # noqa: F401

    context = multiprocessing.get_context("fork")
    waiting = list(enumerate(targets))[::-1]
    running: dict[Connection, tuple[int, BaseProcess]] = {}
    outcomes: dict[int, Outcome] = {}
    try:
        while waiting or running:
            while waiting and len(running) < jobs:
                index, target = waiting.pop()
                receiver, sender = context.Pipe(duplex=False)
                worker = context.Process(target=_work, args=(target, sender))
                worker.start()
                running[receiver] = index, worker
                sender.close()
            for ready in wait(list(running)):
                assert isinstance(ready, Connection)
                index, process = running[ready]
                outcomes[index] = _collect(targets[index], ready, process)
                del running[ready]
                on_done()
    finally:
        for _, process in running.values():
            process.terminate()
        for _, process in running.values():
            process.join()
    return [outcomes[index] for index in range(len(targets))]


def _work(target: Target, sender: Connection) -> None:
    # An interrupt reaches the parent too, which reports it once.
    with suppress(BaseException):
        try:
            outcome = examine(target)
        except Exception as error:
            outcome = _crashed(target, f"an internal error ({type(error).__name__})")
        sender.send(outcome)


def _collect(target: Target, receiver: Connection, process: BaseProcess) -> Outcome:
    outcome: Outcome | None = None
    with receiver, suppress(EOFError, OSError):
        outcome = receiver.recv()
    process.join()
    status = process.exitcode or 0
    return outcome or _crashed(target, f"signal {-status}" if status < 0 else "an interrupt")


def _crashed(target: Target, cause: str) -> Outcome:
    return replace(Outcome.blank(target), failure=f"its check ended with {cause}; check this app alone")
