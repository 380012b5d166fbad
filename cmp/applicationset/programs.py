"""Starts the two programs that expansion needs: `helm` for Go templates, and `git` to list files."""

import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from cmp.limits import Limits
from cmp.render.janitor import janitor_on_duty
from cmp.render.runner import Runner


@contextmanager
def bounded_runner(environ: Mapping[str, str], limits: Limits) -> Iterator[Runner]:
    with janitor_on_duty() as janitor:
        yield Runner(janitor, dict(environ), limits, time.monotonic() + limits.timeout_seconds)
