"""The text that a pod is given: its variables, its commands, and the data that it consumes."""

import re
from base64 import b64decode
from collections.abc import Iterator

from cmp.fields import FieldPath, at, labels, sequence, text, texts
from cmp.infer.hosts import words_in
from cmp.model.resource import Pod, Resource

_KUBECTL = re.compile(r"\b(kubectl|oc|helm|ose-cli)\b")
_WAITS = re.compile(r"wait|\buntil\b|\bsleep\b")


def written_text(pod: Pod) -> Iterator[tuple[FieldPath, str, str]]:
    """Each text in the spec, with its field and the name that it is set under."""
    for group in ("initContainers", "containers"):
        for position, container in enumerate(sequence(pod.spec, group)):
            path = (*pod.path, group, position)
            for index, variable in enumerate(sequence(container, "env")):
                if value := text(variable, "value"):
                    yield (*path, "env", index, "value"), text(variable, "name"), value
            if words := [*texts(container, "command"), *texts(container, "args")]:
                yield (*path, "args" if "args" in container else "command"), "", " ".join(words)


def words_given_to(resource: Resource) -> set[str]:
    """The words in its commands and variables that could be the name of a resource."""
    return {word for pod in resource.pods for _, _, value in written_text(pod) for word in words_in(value)}


def waiting_init_containers(resource: Resource) -> Iterator[tuple[FieldPath, str]]:
    """The init containers that seem to wait for something, each with its name and command."""
    for pod in resource.pods:
        for position, container in enumerate(sequence(pod.spec, "initContainers")):
            if _WAITS.search(words := command_of(container)):
                yield (*pod.path, "initContainers", position), words


def command_of(container: object) -> str:
    return " ".join(
        [text(container, "name"), *texts(container, "command"), *texts(container, "args")]
    ).lower()


def uses_kubectl(resource: Resource) -> bool:
    return any(
        _KUBECTL.search(f"{text(one, 'image')} {command_of(one)}") for one in main_containers(resource)
    )


def main_containers(resource: Resource) -> list[object]:
    return [container for pod in resource.pods for container in sequence(pod.spec, "containers")]


def host_paths(resource: Resource) -> list[str]:
    """The folders of the node that it mounts, without a trailing slash."""
    volumes = (volume for pod in resource.pods for volume in sequence(pod.spec, "volumes"))
    return [path.rstrip("/") for volume in volumes if (path := text(volume, "hostPath", "path"))]


def strings_in(value: object, path: FieldPath = ()) -> Iterator[tuple[FieldPath, str, str]]:
    """Each string at any depth, with its field and its key. In `{name: a, value: b}`, that is `a`."""
    pending = [(path, "", value)]
    for field, key, item in pending:
        if isinstance(item, str):
            yield field, key, item
        elif isinstance(item, list):
            pending += [((*field, index), key, one) for index, one in enumerate(item)]
        elif isinstance(item, dict):
            name_of_value = text(item, "name") or "value"
            pending += [((*field, k), name_of_value if k == "value" else k, one) for k, one in item.items()]


def stored_text(source: Resource) -> dict[str, str]:
    """The entries of a ConfigMap or a Secret, or those that the provider of a Secret has a template for."""
    if source.is_custom:
        return {key: value for path, key, value in strings_in(source.body.get("spec")) if "template" in path}
    data = labels(source.body, "data")
    if source.type == "Secret":
        return {key: _decoded(value) for key, value in data.items()} | labels(source.body, "stringData")
    return data


def consumed_keys(resource: Resource, path: FieldPath) -> tuple[str, ...] | None:
    """The entries that the reference at a path takes; None for all."""
    reference = at(resource.body, path)
    keys = [text(reference, "key"), *(text(item, "key") for item in sequence(reference, "items"))]
    return tuple(filter(None, keys)) or None


def _decoded(value: str) -> str:
    try:
        return b64decode(value).decode("utf-8", "replace")
    except ValueError:
        return ""
