"""Renders an Application with as few API versions as its charts will accept.

What a chart renders only where a kind exists is no requirement. A kind without which it refuses to render is.
"""

import re
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress

from cmp.argocd.application import Application
from cmp.errors import InputError
from cmp.render import read_bytes
from cmp.sources import Outcome, Sources

# How Helm reports a template's `fail` or `required`.
_REFUSAL = "execution error at"
_NAMED = re.compile(r"[a-z0-9][a-z0-9.-]{0,252}/v\d\w{0,20}(?:/[A-Z]\w{0,62})?")
_ASKED_FOR = re.compile(rb'APIVersions\.Has\s+"([\w./-]{1,340})"')


def is_refusal(error: str) -> bool:
    return _REFUSAL in error


def render_with_fewest_api_versions(
    application: Application, sources: Sources, fleet_versions: Collection[str]
) -> tuple[list[Outcome], tuple[str, ...]]:
    """The sources' renders, and the API versions that they took."""
    renders = sources.render(application)
    refused = [render for render in renders if is_refusal(render.error)]
    if not refused:
        return renders, ()

    def is_accepted(versions: list[str]) -> bool:
        return not any(is_refusal(render.error) for render in sources.render(application, tuple(versions)))

    mentioned = {version for render in refused for version in _mentioned(render, sources)}
    for candidates in (mentioned, {*mentioned, *fleet_versions}):
        if candidates and is_accepted(sorted(candidates)):
            required = tuple(_fewest(sorted(candidates), [], is_accepted))
            return sources.render(application, required), required
    return renders, ()


def _mentioned(render: Outcome, sources: Sources) -> Iterator[str]:
    yield from _NAMED.findall(render.error)
    if render.folder is None:
        return
    for template in render.folder.glob("**/templates/**/*.*"):
        with suppress(InputError):
            yield from map(bytes.decode, _ASKED_FOR.findall(read_bytes(template, sources.limits).data))


def _fewest(candidates: list[str], kept: list[str], is_accepted: Callable[[list[str]], bool]) -> list[str]:
    """Those that are needed beside the kept ones, found by halving. With all of them, it is accepted."""
    if kept and is_accepted(kept):
        return []
    if len(candidates) == 1:
        return candidates
    first, second = candidates[: len(candidates) // 2], candidates[len(candidates) // 2 :]
    of_second = _fewest(second, kept + first, is_accepted)
    return _fewest(first, kept + of_second, is_accepted) + of_second
