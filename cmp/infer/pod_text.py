"""The text that a pod is given: its variables, its commands, and the data that it consumes."""

from base64 import b64decode
from collections.abc import Iterator

from cmp.fields import FieldPath, at, labels, sequence, text, texts
from cmp.model.resource import Pod, Resource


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


def stored_text(source: Resource) -> dict[str, str]:
    """The entries of a ConfigMap or a Secret."""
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
