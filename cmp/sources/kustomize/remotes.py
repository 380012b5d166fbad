"""Tells apart the things that a kustomization can name by a URL."""

import re
from typing import NamedTuple
from urllib.parse import parse_qs

_REMOTE = re.compile(r"(?:git::)?(?:(?:https?|ssh|file)://|[\w.-]+@[\w.-]+[:/]|github\.com[:/])", re.I)
_HOST = re.compile(r"\w+://[^/]*/|[^:/]*[:/]")
# Where the repository ends and the folder begins. Without a marker, the repository is `owner/name`.
_SPLITS = (r"(.*?_git/[^/]+)/*(.*)", r"(.*?)//(.*)", r"(.*?\.git)(?:/|$)(.*)")
_FORGES = ("https://github.com/", "https://gitlab.com/", "https://bitbucket.org/")


class RemoteBase(NamedTuple):
    url: str
    folder: str
    revision: str


def is_remote(entry: str) -> bool:
    return bool(_REMOTE.match(entry))


def is_http(entry: str) -> bool:
    return entry.startswith(("http://", "https://"))


def is_remote_file(entry: str) -> bool:
    """Kustomize tries a download and then a clone. Offline we cannot, so the URL has to tell."""
    address, _, query = entry.partition("?")
    if not is_http(address):
        return False
    if address.endswith((".yaml", ".yml", ".json")) or re.search("/raw(/|$)|/releases/.*download/", address):
        return True
    path = address.split("/", 3)[-1]
    has_marker = any(re.fullmatch(split, path) for split in _SPLITS)
    return not (has_marker or "ref" in parse_qs(query) or address.startswith(_FORGES))


def remote_base(entry: str) -> RemoteBase:
    address, _, query = entry.removeprefix("git::").partition("?")
    address = re.sub(r"^github\.com[:/]", "https://github.com/", address)
    host = _HOST.match(address)
    assert host
    path = address[host.end() :]
    splits = (re.fullmatch(split, path) for split in (*_SPLITS, r"([^/]*/?[^/]*)/?(.*)"))
    repository, folder = next(filter(None, splits)).groups()
    options = parse_qs(query)
    [revision, *_] = options.get("ref") or options.get("version") or [""]
    return RemoteBase(host[0] + repository, folder, revision)
