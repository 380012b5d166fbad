"""Fills in the `{{ }}` in every string of a value. Each string is a template of its own, keys included."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from cmp.applicationset.dialect import parameters_read
from cmp.applicationset.faults import FieldError
from cmp.applicationset.go_template import GoTemplates, Job
from cmp.fields import FieldPath, Json

_BARE_PARAMETER = re.compile(r"\{\{ *((?:\.[A-Za-z_]\w*)+) *\}\}")
_MISSING = object()


class Literal(str):
    """Text that is not to be filled in yet."""


class Form(NamedTuple):
    """A value with templates in it, the row to fill them from, and where the value is written."""

    value: Any
    row: Json
    field: FieldPath


@dataclass(frozen=True, slots=True)
class Filler:
    # None for the older syntax, which only substitutes flat parameters.
    go: GoTemplates | None

    def fill(self, forms: Sequence[Form]) -> list[Any]:
        if self.go is None:
            return [_each_string(form, _substitute) for form in forms]
        for_helm: list[Job] = []

        def note(job: Job) -> str:
            if _without_helm(job) is None:
                for_helm.append(job)
            return job.template

        for form in forms:
            _each_string(form, note)
        from_helm = iter(self.go.fill(for_helm))

        def filled(job: Job) -> str:
            text = _without_helm(job)
            return next(from_helm) if text is None else text

        return [_each_string(form, filled) for form in forms]

    def can_fill(self, template: str, row: Json) -> bool:
        """Whether the row has all that a Go template reads. The older syntax keeps what it cannot fill."""
        return self.go is None or all(
            _look_up(row, keys) is not _MISSING for keys in parameters_read(template)
        )


def _each_string(form: Form, fill: Callable[[Job], str]) -> Any:
    def walk(value: Any, field: FieldPath) -> Any:
        if isinstance(value, dict):
            present = [(key, item) for key, item in value.items() if item is not None]
            return {walk(key, (*field, key)): walk(item, (*field, key)) for key, item in present}
        if isinstance(value, list):
            return [walk(item, (*field, position)) for position, item in enumerate(value)]
        if isinstance(value, Literal):
            return str(value)
        if isinstance(value, str) and "{{" in value:
            return fill(Job(value, form.row, field))
        return value

    return walk(form.value, form.field)


def _substitute(job: Job) -> str:
    """The older syntax. A name that is no parameter stays as it is."""
    if not any("}}" in line.partition("{{")[2] for line in job.template.split("\n")):
        return job.template
    parts, rest = [], job.template
    while "{{" in rest:
        before, _, rest = rest.partition("{{")
        name, closed, rest = rest.partition("}}")
        if not closed:
            raise FieldError(job.field, "the template has a `{{` without a `}}`; close it")
        value = job.row.get(name.strip())
        parts += [before, value if isinstance(value, str) else "{{" + name + "}}"]
    return "".join([*parts, rest])


def _without_helm(job: Job) -> str | None:
    """Most Go templates only name parameters that are text, and need no engine."""
    pieces = _BARE_PARAMETER.split(job.template)
    if any("{{" in piece or piece.endswith("{") for piece in pieces[::2]):
        return None
    pieces[1::2] = [_look_up(job.row, name.split(".")[1:]) for name in pieces[1::2]]
    if not all(isinstance(piece, str) for piece in pieces):
        return None
    return "".join(pieces)


def _look_up(value: Any, keys: Iterable[str]) -> Any:
    for key in keys:
        if not isinstance(value, dict) or key not in value:
            return _MISSING
        value = value[key]
    return value
