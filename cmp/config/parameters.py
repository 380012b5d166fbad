"""The plugin's parameters, and how each reads a value."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from enum import StrEnum
from pathlib import Path

from cmp.argocd.annotations import parse_wave
from cmp.config.ignored import ignored_setting
from cmp.config.options import Hooks, OnConflict, Policy
from cmp.errors import InputError, nearest
from cmp.fields import Json, text
from cmp.model.finding import Finding

_LARGEST_OFFSET = 1_000_000
_VALUE_FIELDS = ("string", "array", "map")


def _choice(choices: type[StrEnum]) -> Callable[[object], object]:
    def parse(value: object) -> object:
        if value not in list(choices):
            raise ValueError(f"one of {', '.join(choices)}")
        return choices(str(value))

    return parse


def _offset(value: object) -> int:
    number = parse_wave(str(value))
    if number is None or abs(number) > _LARGEST_OFFSET:
        raise ValueError(f"a whole number from -{_LARGEST_OFFSET} to {_LARGEST_OFFSET}")
    return number


def _switch(value: object) -> bool:
    if str(value).lower() not in ("true", "false"):
        raise ValueError("true or false")
    return str(value).lower() == "true"


def _text(value: object) -> str | Path:
    if not isinstance(value, str | Path):
        raise ValueError("a string")
    return value


def _texts(value: object) -> tuple[str, ...]:
    items = [value] if isinstance(value, str) else value
    if not isinstance(items, list | tuple) or not all(isinstance(item, str) for item in items):
        raise ValueError("an array of strings")
    return tuple(items)


PARAMETERS: dict[str, Callable[[object], object]] = {
    "policy": _choice(Policy),
    "on-conflict": _choice(OnConflict),
    "hooks": _choice(Hooks),
    "wave-offset": _offset,
    "namespace": _text,
    "allow-empty": _switch,
    "config": _text,
    "helm": _text,
    "kustomize": _text,
    "directory": _text,
    "values": _texts,
    "set": _texts,
    "release-name": _text,
    "recurse": _switch,
}


def parse_values(given: Mapping[str, object], spell: Callable[[str], str]) -> dict[str, object]:
    """`spell` names a setting as the user gave it. Values stay out of messages, since some hold secrets."""
    parsed = {}
    for name, value in given.items():
        if name not in PARAMETERS:
            raise InputError(f"{spell(name)} is unknown; did you mean {nearest(name, PARAMETERS)}?")
        try:
            # The UI sends a field that was opened and left blank as an empty string.
            if value not in ("", None, []):
                parsed[name] = PARAMETERS[name](value)
        except ValueError as expected:
            raise InputError(f"{spell(name)} must be {expected}") from None
    return parsed


def plugin_parameters(environ: Mapping[str, str]) -> dict[str, object]:
    given = {item["name"]: next(iter(_values_of(item)), None) for item in _parameter_items(environ)}
    return parse_values(given, lambda name: f"the plugin parameter {name}")


def ignored_parameters(environ: Mapping[str, str]) -> Iterator[Finding]:
    seen = set()
    for item in _parameter_items(environ):
        name = item["name"]
        # The API server drops an unknown field, such as `value`, and leaves the name alone.
        if item.keys().isdisjoint(_VALUE_FIELDS):
            yield _ignored(f"{name} has no value", "write its value under `string` or `array`")
        if len(_values_of(item)) > 1:
            yield _ignored(f"{name} has several of string, array and map, and the first counts", "keep one")
        if name in seen:
            yield _ignored(f"{name} is repeated, so its earlier value is ignored", "merge the two")
        seen.add(name)


def _ignored(problem: str, remedy: str) -> Finding:
    return ignored_setting("<plugin.parameters>", f"the plugin parameter {problem}", remedy)


def _parameter_items(environ: Mapping[str, str]) -> list[Json]:
    try:
        items = json.loads(environ.get("ARGOCD_APP_PARAMETERS") or "null") or []
    except (ValueError, RecursionError):
        items = None
    if not isinstance(items, list) or not all(text(item, "name") for item in items):
        raise InputError("ARGOCD_APP_PARAMETERS must be a JSON list of named parameters; correct or unset it")
    return items


def _values_of(item: Json) -> list[object]:
    return [item[field] for field in _VALUE_FIELDS if item.get(field) not in (None, "", [], {})]


def variables(environ: Mapping[str, str], prefix: str, names: Iterable[str]) -> dict[str, object]:
    def spell(name: str) -> str:
        return prefix + variable_name(name)

    return parse_values({name: environ.get(spell(name)) for name in names}, spell)


def variable_name(setting: str) -> str:
    return setting.upper().replace("-", "_")
