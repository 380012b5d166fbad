"""The URLs of repositories: which are the same, which may be used, and how one may be shown."""

import re

from cmp.errors import InputError

_WITH_SCHEME = re.compile(
    r"(?P<scheme>[a-z][a-z0-9+.-]*)://(?:[^/]*@)?(?P<host>\[[^]/]*\]|[^:/]*)(?::(?P<port>\d*))?(?P<path>.*)"
)
# git@host:path, or host/path.
_WITHOUT_SCHEME = re.compile(r"(?:[^/]*@)?(?P<host>[^:/]*):?(?P<path>.*)")
_GIT_URL = re.compile(
    r"(?:https?|ssh|git)://(?:[^/]*@)?[\w\[]|file:///|(?:\w[\w.-]*@)?\w[\w.-]*:(?!:|//)[^-]|/"
)
# A user name alone may be a token, except under SSH. A password may have a slash that was not escaped.
_USER = re.compile(r"(?<=://)(?:[^\s/:@]*:(?!\d+/)\S*|(?<!ssh://)[^\s/]*)@")
_LOGIN_WITHOUT_SCHEME = re.compile(r"(?<![\w.:/-])[\w.-]+:[^\s/@]+@(?!sha256:)")
_QUERY_VALUE = re.compile(r"""([?&](?!ref=|version=)[\w-]+=)[^\s&"']+""")


def same_repository(first: str, second: str) -> bool:
    return identity(first) == identity(second)


def identity(url: str) -> str:
    """What every spelling of a git repository has in common, such as `github.com/team/deploy`."""
    url = url.strip().lower()
    parts = _WITH_SCHEME.match(url) or _WITHOUT_SCHEME.match(url)
    assert parts
    host, path = parts["host"], parts["path"].strip("/").removesuffix(".git")
    # An SSH port says nothing about which repository is meant.
    if url.startswith("http") and (port := parts.groupdict().get("port")) not in (None, "", "80", "443"):
        host += f":{port}"
    host = re.sub(r"^(www|ssh|altssh)\.", "", host)
    if host == "dev.azure.com":
        path = path.removeprefix("v3/").replace("/_git/", "/")
    # Bitbucket Server has this prefix over HTTP only.
    return f"{host}/{path.removeprefix('scm/')}"


def host_of(url: str) -> str:
    """With the scheme and port, since a firewall may pass one and not another."""
    if parts := _WITH_SCHEME.match(url.lower()):
        return f"{parts['scheme']}://{parts['host']}:{parts['port'] or ''}".rstrip(":")
    return identity(url).partition("/")[0]


def without_credentials(text: str) -> str:
    """A URL, or a message that may quote some."""
    text = _LOGIN_WITHOUT_SCHEME.sub("", _USER.sub("", text))
    return _QUERY_VALUE.sub(r"\1...", text)


def check_git_url(url: str) -> None:
    """Git takes `-x` for a flag, and `x::y` or `x://y` for the program git-remote-x."""
    if not (_GIT_URL.match(url) and url.isprintable()):
        raise InputError(
            f"{without_credentials(url)!r} is not the URL of a git repository; "
            "write it like https://host/team/name.git or git@host:team/name.git"
        )


def check_word(text: str, field: str) -> None:
    if text.startswith("-") or not text.isprintable():
        raise InputError(f"{field} starts with a dash or has a control character; correct it")
