"""Finds which of a resource's manifest and patches wrote one of its rendered fields."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from cmp.fields import FieldPath, Json, text
from cmp.yamlio.manifest import Location


@dataclass(frozen=True, slots=True, eq=False)
class Written:
    """Fields in the shape of a manifest, and where each is written."""

    body: Any
    locate: Callable[[FieldPath], Location]


class _Match(NamedTuple):
    # As much of a rendered path as the written fields have, with their own list positions.
    path: FieldPath
    # Whether they have all of it, with the rendered value.
    is_whole: bool


def writer_of(rendered: Json, path: FieldPath, manifest: Written, patches: Sequence[Written]) -> Location:
    """The last patch that sets the field, or else the manifest, as near to the field as it gets."""
    for patch in reversed(patches):
        match = _follow(rendered, path, patch.body)
        if match.is_whole:
            return patch.locate(match.path)
    return manifest.locate(_follow(rendered, path, manifest.body).path)


def _follow(rendered: Any, path: FieldPath, written: Any) -> _Match:
    steps: list[str | int] = []
    for step in path:
        rendered = _child(rendered, step)
        own_step = _own_step(step, rendered, written)
        if own_step is None:
            return _Match(tuple(steps), is_whole=False)
        steps.append(own_step)
        written = written[own_step]
    return _Match(tuple(steps), is_whole=_likeness(rendered, written) > 0)


def _child(value: Any, step: str | int) -> Any:
    try:
        return value[step]
    except (LookupError, TypeError):
        return None


def _own_step(step: str | int, rendered: Any, parent: Any) -> str | int | None:
    if isinstance(parent, dict):
        # A JSON patch writes a list position as a key.
        return str(step) if str(step) in parent else None
    if not isinstance(parent, list):
        return None
    # Patches add and reorder the entries of a list, so an entry is known by its content.
    name = text(rendered, "name")
    scores = {
        index: (text(entry, "name") == name, likeness, index == step)
        for index, entry in enumerate(parent)
        if text(entry, "name") in name and (likeness := _likeness(rendered, entry))
    }
    return max(scores, key=scores.__getitem__, default=None)


def _likeness(rendered: Any, written: Any) -> int:
    """How many written values are in the output, where a name may have gained a prefix or a suffix."""
    values = dict[FieldPath, list[str]]()
    for keys, value in _scalars(rendered):
        values.setdefault(keys, []).append(value)
    return sum(
        any(_is_form_of(value, other) for other in values.get(keys, ())) for keys, value in _scalars(written)
    )


def _is_form_of(written: str, rendered: str) -> bool:
    is_number = written.lstrip("-").isdigit()
    return written == rendered or (not is_number and written in rendered)


def _scalars(value: Any, keys: FieldPath = ()) -> Iterator[tuple[FieldPath, str]]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _scalars(item, (*keys, key))
    elif isinstance(value, list):
        for item in value:
            yield from _scalars(item, keys)
    else:
        yield keys, str(value)
