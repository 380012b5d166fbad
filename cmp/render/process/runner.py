"""The one place where a renderer is started: no shell, a deadline, bounded output, nothing left behind."""

import os
import selectors
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from cmp.errors import InputError
from cmp.limits import Limits, variable
from cmp.render.bounded import BLOCK_SIZE, too_large
from cmp.render.process.janitor import killed_afterwards, scratch_folder

_MOST_STDERR = 16 * 1024
# What only a plugin is told. A native renderer never sees these.
_WITHHELD = ("ARGOCD_ENV_", "PARAM_", "ARGOCD_APP_PARAMETERS", "KUBE_VERSION", "KUBE_API_VERSIONS")
# These keep Helm, also under Kustomize, from the state of the user or the image.
_PRIVATE_CACHES = {
    "TMPDIR": "",
    "HELM_CACHE_HOME": "helm/cache",
    "HELM_CONTENT_CACHE": "helm/content",
    "HELM_REPOSITORY_CACHE": "helm/repositories",
    "KUBECONFIG": "no-kubeconfig",
}
_PRIVATE_SETTINGS = {
    "HELM_CONFIG_HOME": "helm/config",
    "HELM_DATA_HOME": "helm/data",
    "HELM_REGISTRY_CONFIG": "registries.json",
    "HELM_REPOSITORY_CONFIG": "helm/repositories.yaml",
}


class RendererError(InputError):
    """A renderer ran, and failed."""

    def __init__(self, message: str, output: bytes = b"") -> None:
        super().__init__(message)
        self.output = output


class DeadlineError(InputError):
    """A renderer ran out of time."""


@dataclass(frozen=True, slots=True)
class Runner:
    scratch: Path
    environ: dict[str, str]
    limits: Limits
    deadline: float

    def run(self, title: str, command: Sequence[str], folder: Path, stdin: bytes = b"") -> bytes:
        """The command's output. The title stands for it in messages, as arguments may hold secrets."""
        with self._started(title, command, folder, stdin) as process:
            stdout, stderr = self._collect(title, process)
        if process.returncode:
            status = process.returncode
            cause = f"exit status {status}" if status > 0 else f"signal {-status}"
            message = stderr.decode(errors="replace").strip().replace(f"{self.scratch}/mirror", "")
            raise RendererError(f"{title} failed with {cause}" + (f":\n{message}" if message else ""), stdout)
        return stdout

    @contextmanager
    def _started(
        self, title: str, command: Sequence[str], folder: Path, stdin: bytes
    ) -> Iterator[subprocess.Popen[bytes]]:
        program = shutil.which(command[0], path=self.environ.get("PATH", os.defpath))
        if program is None:
            raise InputError(f"{command[0]} is not on PATH, and this source needs it; install it")
        with tempfile.TemporaryFile(dir=self.scratch) as feed:
            feed.write(stdin)
            feed.seek(0)
            try:
                process = subprocess.Popen(
                    [Path(program).absolute(), *command[1:]],
                    cwd=folder,
                    env=self.environ,
                    stdin=feed,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.PIPE,
                    start_new_session=True,
                )
            except OSError as error:
                raise InputError(f"{title} cannot start: {error.strerror}; check {program}") from None
            except ValueError:
                raise InputError(f"{title} cannot take an option with a NUL character; remove it") from None
            with process, killed_afterwards(process.pid):
                yield process

    def _collect(self, title: str, process: subprocess.Popen[bytes]) -> tuple[bytes, bytes]:
        assert process.stdout and process.stderr
        stdout, stderr = bytearray(), bytearray()
        with selectors.DefaultSelector() as pipes:
            pipes.register(process.stdout, selectors.EVENT_READ, stdout)
            pipes.register(process.stderr, selectors.EVENT_READ, stderr)
            while pipes.get_map() or process.poll() is None:
                if (remaining := self.deadline - time.monotonic()) <= 0:
                    raise DeadlineError(
                        f"{title} did not finish within {self.limits.timeout_seconds} seconds; look for a "
                        f"slow download, or have the sidecar's admin raise {variable('timeout_seconds')}"
                    )
                for pipe, _ in pipes.select(min(remaining, 1 if pipes.get_map() else 0.001)):
                    block = os.read(pipe.fd, BLOCK_SIZE)
                    pipe.data.extend(block)
                    if not block:
                        pipes.unregister(pipe.fd)
                if len(stdout) > self.limits.max_bytes:
                    raise too_large(f"the output of {title}", self.limits)
                del stderr[:-_MOST_STDERR]
        return bytes(stdout), bytes(stderr)


@contextmanager
def start_runner(environ: Mapping[str, str], limits: Limits, *, as_user: bool = False) -> Iterator[Runner]:
    """All of one render's commands share a deadline and a scratch folder.

    `as_user` leaves Helm the user's own repositories, logins and plugins.
    """
    seconds = float(limits.timeout_seconds)
    # Beat the alarm for the whole run, whose message cannot name the renderer.
    if alarm := signal.getitimer(signal.ITIMER_REAL)[0]:
        seconds = min(seconds, alarm - 0.1)
    deadline = time.monotonic() + seconds
    with scratch_folder() as scratch:
        inherited = {name: value for name, value in environ.items() if not name.startswith(_WITHHELD)}
        places = _PRIVATE_CACHES if as_user else _PRIVATE_CACHES | _PRIVATE_SETTINGS
        private = {name: str(scratch / place) for name, place in places.items()}
        yield Runner(scratch, inherited | private, limits, deadline)
