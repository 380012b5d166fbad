"""Finds the host names of an app's Services in free text."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

# A run of these has no inner choice, so matching stays linear on scalars of any size.
_TOKEN = re.compile(r"[a-z0-9_.-]+")
_SPACE_FOR_OTHERS = bytes(code if _TOKEN.match(chr(code)) else ord(" ") for code in range(256))
_LONGEST_HOST = 253
_CONTEXT = 48
_PORT_FOLLOWS = re.compile(r"""(?::|["']?[ ,/]["']?)(?:\d{2,5}\b|\$[({]?\w{0,32}port)|:\$|\.\$""")
_NAMESPACE_BEFORE = re.compile(r"""(?:^|[\s=,"'])([a-z0-9-]+)/$""")
_PASSWORD_FOLLOWS = re.compile(r"(?::[^\s/@,]{0,256})?@")
_HOST_WORDS = re.compile(
    r"host|server|addr|url|uri\b|endpoint|broker|nodes?\b|seeds?\b|upstream|source|service|svc|connect"
    r"|(?:^|\s)-h\b|\b(?:nc|nslookup|dig|ping|getent|curl|wget|wait-for|wait-for-it|tcp)\b"
)
_OTHER_KEYS = re.compile(
    r"(?:user|username|password|pass|pwd|name|db|database|schema|type|kind|driver|engine|dialect|vendor"
    r"|adapter|client|backend|provider|scheme|protocol|mode|role|owner|connection|store|storage|label|app"
    r"|namespace|(?<![a-z])ns|account|prefix|id)$"
)


class Host(NamedTuple):
    service: str
    # Empty for the reader's own.
    namespace: str
    # For `db-0.members`, the StatefulSet `db`.
    pod_owner: str = ""


class HostFinder:
    def __init__(self, services: Collection[str], namespaces: Collection[str] = ()) -> None:
        self._services, self._namespaces = services, namespaces
        self._found: dict[tuple[str, str], list[Host]] = {}

    def find(self, key: str, value: str) -> list[Host]:
        """The readings of each name in a value, which is set under a variable's or file's name."""
        if (key, value) not in self._found:
            self._found[key, value] = list(dict.fromkeys(self._scan(key.lower(), value.lower())))
        return self._found[key, value]

    def _scan(self, key: str, value: str) -> Iterator[Host]:
        readings = {token: hosts for token in words_in(value) if (hosts := self._readings(token))}
        for match in _TOKEN.finditer(value) if readings else ():
            for host in readings.get(match[0], ()):
                if namespace := self._namespace_before(value, match):
                    yield Host(host.service, namespace)
                elif value in self._namespaces and not _HOST_WORDS.search(key):
                    # A Service often has the name of its namespace.
                    continue
                elif _stands_as_host(key, value, match, bare=not host.namespace):
                    yield host

    def _namespace_before(self, value: str, match: re.Match[str]) -> str:
        """Controllers take a Service as `namespace/name`. An image has that shape too, but has a tag."""
        before = _NAMESPACE_BEFORE.search(value[max(0, match.start() - _CONTEXT) : match.start()])
        is_whole = not value.startswith((":", "/", "@"), match.end())
        return before[1] if before and is_whole and before[1] in self._namespaces else ""

    def _readings(self, token: str) -> list[Host]:
        """`db`, `db.shop`, `db.shop.svc…`, and each of them after a pod's name."""
        parts = token.rstrip(".").split(".") if len(token) <= _LONGEST_HOST else []
        if "svc" in parts[2:4]:
            *pod, service, namespace = parts[: parts.index("svc", 2)]
            return [Host(service, namespace, _owner_of("".join(pod)))] if service in self._services else []
        hosts = []
        if 0 < len(parts) <= 2 and parts[0] in self._services:
            hosts.append(Host(parts[0], "".join(parts[1:])))
        if 1 < len(parts) <= 3 and parts[0][-1:].isdigit() and parts[1] in self._services:
            hosts.append(Host(parts[1], "".join(parts[2:]), _owner_of(parts[0])))
        return hosts


def words_in(value: str) -> set[str]:
    """Each run of the characters that a host name may have. The value is in lower case."""
    # Twice as fast as `findall`, which counts for a ConfigMap of dashboards.
    return set(value.encode(errors="replace").translate(_SPACE_FOR_OTHERS).decode().split())


def _owner_of(pod: str) -> str:
    return pod.rpartition("-")[0]


def _stands_as_host(key: str, value: str, match: re.Match[str], bare: bool) -> bool:
    before = value[max(0, match.start() - _CONTEXT) : match.start()].rpartition("\n")[2]
    if value.startswith("://", match.end()) or _PASSWORD_FOLLOWS.match(value, match.end()):
        return False
    if before.endswith(("//", "@", "/dev/tcp/")):
        return True
    if before.endswith("/"):
        return False
    # A bare name is also a word: a user, a driver, a database. It takes more to read it as a host.
    if not bare or "." in match[0] or _PORT_FOLLOWS.match(value, match.end()):
        return True
    if len(value) - len(match[0]) < _CONTEXT and match[0] == value.strip():
        return _is_host_key(key)
    setting = re.search(r"([\w.-]*)[\"']?\s*[=:]\s*[\"']?$", before)
    return _is_host_key(setting[1], plain=False) if setting else bool(_HOST_WORDS.search(before))


def _is_host_key(key: str, plain: bool = True) -> bool:
    if key.endswith(("hostname", "host_name", "servername", "server_name", "service_name")):
        return "host" in key or not key.startswith(("otel", "dd_"))
    return not _OTHER_KEYS.search(key) and (plain or bool(_HOST_WORDS.search(key)))
