"""What every pull shares: the cache, the user's environment, and a limit on patience."""

import base64
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote, urlsplit

from cmp.errors import InputError
from cmp.limits import Limits, variable
from cmp.render.bounded import BLOCK_SIZE, too_large
from cmp.render.process.runner import DeadlineError, RendererError, Runner, start_runner
from cmp.sources.cache import Cache, UnreachableError
from cmp.sources.outcome import Unseen, UnseenError
from cmp.sources.urls import host_of, without_credentials


@dataclass(frozen=True, slots=True)
class Network:
    cache: Cache
    environ: Mapping[str, str]
    limits: Limits

    @contextmanager
    def runner(self, url: str, *, is_large: bool = False) -> Iterator[Runner]:
        """For commands that reach a server. If one fails, the server counts as out of reach."""
        limits = self.limits
        if not is_large:
            limits = limits._replace(timeout_seconds=self._patience)
        with self._asking(url), start_runner(self.environ, limits, as_user=True) as runner:
            try:
                yield runner
            except RendererError as error:
                raise UnreachableError(_cause(error)) from None
            except DeadlineError:
                if not is_large:
                    raise TimeoutError from None
                raise UnreachableError(_too_slow(limits.timeout_seconds)) from None

    @contextmanager
    def pulling(self, what: str, remedy: str, chart: str = "") -> Iterator[None]:
        """Turns a failure to reach something into the report that it is unseen."""
        try:
            yield
        except UnreachableError as cause:
            if self.cache.offline:
                remedy = "run once without --offline"
            reason = without_credentials(f"{what} was not pulled: {cause}")
            raise UnseenError(Unseen(reason, remedy, tuple(filter(None, [chart])))) from None

    def download(self, url: str) -> Path:
        """A file that is named by an HTTP URL."""
        with self.pulling(url, "check the URL, or keep the file in the repository"):
            return self.cache.entry(("files", url), lambda path: self._download(url, path), lasts=False)

    def _download(self, url: str, path: Path) -> None:
        from http.client import HTTPException
        from urllib.request import Request, urlopen

        deadline = time.monotonic() + self._patience
        try:
            parts = urlsplit(url)
            login, _, host = parts.netloc.rpartition("@")
            request = Request(parts._replace(netloc=host).geturl())
            if login:
                encoded = base64.b64encode(unquote(login).encode()).decode()
                request.add_unredirected_header("Authorization", f"Basic {encoded}")
            with (
                self._asking(url),
                urlopen(request, timeout=self._patience) as reply,
                path.open("wb") as file,
            ):
                while file.write(reply.read1(BLOCK_SIZE)):
                    if time.monotonic() > deadline:
                        raise TimeoutError
                    if file.tell() > self.limits.max_bytes:
                        raise too_large(url, self.limits)
                if reply.length:
                    raise UnreachableError("the download was cut short")
        except OSError as error:
            raise UnreachableError(str(error)) from None
        except (HTTPException, ValueError):
            # Their messages quote pieces of the URL, which may be pieces of a password.
            raise UnreachableError("the URL or the server's reply is malformed") from None

    @property
    def _patience(self) -> int:
        return max(1, self.limits.timeout_seconds // 2)

    @contextmanager
    def _asking(self, url: str) -> Iterator[None]:
        """A server that never answers is waited for once in a run, not once for each chart."""
        silence = ("silent-hosts", host_of(url))
        try:
            if self.cache.was_noted(silence):
                raise TimeoutError
            yield
        except OSError as error:
            if not isinstance(getattr(error, "reason", error), TimeoutError):
                raise
            self.cache.note(silence)
            raise UnreachableError(_too_slow(self._patience)) from None


def _too_slow(seconds: int) -> str:
    return f"no answer within {seconds} seconds ({variable('timeout_seconds')} sets the limit)"


def _cause(error: InputError) -> str:
    """The line of a program's complaint that says the most."""
    title, *lines = (line.strip() for line in str(error).splitlines())
    telling = [line for line in lines if line.startswith(("ssh:", "fatal:", "Error:")) or "denied" in line]
    return (telling or lines or [title])[0].removeprefix("fatal: ").removeprefix("Error: ")
