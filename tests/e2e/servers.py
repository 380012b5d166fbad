"""Starts servers on free loopback ports, waits for them, and ends them with all that they started."""

import contextlib
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path

LOOPBACK = "127.0.0.1"
# Only a failing test waits this long, so it can be generous to a busy machine.
PATIENCE_SECONDS = 240


class Servers(contextlib.ExitStack):
    """A group of processes, with their state and logs under `home`. Closing it removes both."""

    def __init__(self):
        super().__init__()
        # Not pytest's tmp_path: that can be too long for the path of a Unix socket.
        self.home = Path(self.enter_context(tempfile.TemporaryDirectory(prefix="autowave-e2e-")))
        self.processes = {}

    def port(self):
        """A free port. Bound but not listening, it is open to our server and handed to nobody else."""
        reservation = self.enter_context(socket.socket())
        reservation.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        reservation.bind((LOOPBACK, 0))
        return reservation.getsockname()[1]

    def start(self, name, command, env=None):
        scratch = self.home / name
        scratch.mkdir()
        # With setpriv the kernel ends the server even if pytest itself is killed.
        guard = ["setpriv", "--pdeathsig", "KILL"] if shutil.which("setpriv") else []
        with (self.home / f"{name}.log").open("wb") as log:
            self.processes[name] = subprocess.Popen(
                [*guard, *map(str, command)],
                cwd=scratch,
                env={"PATH": os.environ["PATH"], "HOME": str(scratch), "TMPDIR": str(scratch), **(env or {})},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        self.callback(_end, self.processes[name])

    def log(self, name):
        return (self.home / f"{name}.log").read_text(errors="replace")

    def wait_for(self, what, probe):
        """Returns the probe's first true result. Gives up at once if a server has ended."""
        deadline, last = time.monotonic() + PATIENCE_SECONDS, None
        while time.monotonic() < deadline:
            for name, process in self.processes.items():
                if process.poll() is not None:
                    raise RuntimeError(f"{name} ended with {process.returncode}:\n{self.log(name)[-3000:]}")
            try:
                if last := probe():
                    return last
            except OSError as error:
                last = error
            time.sleep(0.1)
        raise TimeoutError(f"gave up waiting for {what}; last saw {last!r}")

    def wait_for_port(self, name, port):
        def accepts():
            with socket.create_connection((LOOPBACK, port), timeout=5):
                return True

        self.wait_for(name, accepts)


def _end(process):
    with contextlib.suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()
