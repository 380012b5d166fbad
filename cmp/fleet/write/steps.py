"""RollingSync steps, which choose a set's Applications by label."""

import json
import re
from collections.abc import Sequence
from itertools import chain
from typing import Any

from cmp.fields import FieldPath, Json, dig, mapping, sequence, text
from cmp.fleet.model import Member
from cmp.fleet.write import marks
from cmp.fleet.write.files import BY_HAND, Checkout, Definition, Draft
from cmp.fleet.write.model import UnwritableError
from cmp.yamlio.read.tree import Collection

LABEL = "autowave/application"
_TYPE = ("spec", "strategy", "type")
_ROLLING_SYNC = ("spec", "strategy", "rollingSync")
STEPS = (*_ROLLING_SYNC, "steps")
_NAME = ("spec", "template", "metadata", "name")
_LABEL = ("spec", "template", "metadata", "labels", LABEL)
_LABEL_VALUE = re.compile(r"[A-Za-z0-9](?:[-\w.]{0,61}[A-Za-z0-9])?", re.ASCII)

Groups = Sequence[Sequence[Member]]


def steps_in(application_set: Json) -> list[Any]:
    """Empty unless the set syncs in steps."""
    return sequence(application_set, *STEPS) if text(application_set, *_TYPE) == "RollingSync" else []


def selects(step: object, child: Member) -> bool:
    """Unlike a label selector, a step knows only In and NotIn."""
    for expression in sequence(step, "matchExpressions"):
        operator, value = text(expression, "operator"), child.labels.get(text(expression, "key"))
        if value is None and operator != "In":
            continue
        if operator != ("In" if value in sequence(expression, "values") else "NotIn"):
            return False
    return True


def is_our_step(checkout: Checkout, definition: Definition, number: int) -> bool:
    """A step that someone has given a maxUpdate is theirs."""
    written = sequence(checkout.body_at(definition), *STEPS)
    if number >= len(written) or dig(written[number], "maxUpdate") is not None:
        return False
    return marks.is_marked(checkout.text_at(definition), (*definition.path, *STEPS, number))


def wanted_steps(groups: Groups) -> list[Json]:
    """The last step takes all that no other does: an Application in no step would never be synced."""
    groups = [group for group in groups if group]
    if len(groups) < 2:
        return []
    key = _label_that_divides(groups)
    values = [sorted({_label(child, key) for child in group}) for group in groups[:-1]]
    expressions = [{"key": key, "operator": "In", "values": group} for group in values]
    expressions.append({"key": key, "operator": "NotIn", "values": sorted(chain(*values))})
    return [{"matchExpressions": [expression]} for expression in expressions]


def write_steps(draft: Draft, definition: Definition, application_set: Member, steps: list[Json]) -> None:
    checkout = draft.checkout
    written = checkout.body_at(definition)
    check_strategy_is_written(checkout, definition, application_set)
    count = len(sequence(written, *STEPS))
    if not all(is_our_step(checkout, definition, number) for number in range(count)):
        if steps:
            raise UnwritableError("it has steps of your own", f"remove them, or {BY_HAND}")
        return
    if steps:
        _set_steps(draft, definition, steps)
    elif count:
        draft.edit(
            definition,
            lambda text: marks.remove(text, (*definition.path, *_ROLLING_SYNC)),
            {_ROLLING_SYNC: None},
        )
        _remove_if_ours(draft, definition, _TYPE)
    if steps and steps[0]["matchExpressions"][0]["key"] == LABEL:
        add_our_label(draft, definition, application_set)
    else:
        remove_our_label(draft, definition)


def check_strategy_is_written(checkout: Checkout, definition: Definition, application_set: Member) -> None:
    written = checkout.body_at(definition)
    if mapping(written, "spec", "strategy") != mapping(application_set.manifest, "spec", "strategy"):
        raise UnwritableError("a Kustomize patch sets its strategy", f"remove that patch, or {BY_HAND}")


def add_our_label(draft: Draft, definition: Definition, application_set: Member) -> None:
    written = draft.checkout.body_at(definition)
    _set(draft, definition, _LABEL, _name_template(written, application_set.manifest))


def remove_our_label(draft: Draft, definition: Definition) -> None:
    _remove_if_ours(draft, definition, _LABEL)


def _set_steps(draft: Draft, definition: Definition, steps: list[Json]) -> None:
    document, written = draft.checkout.text_at(definition), draft.checkout.body_at(definition)
    if steps_in(written) == steps:
        return
    for depth in (1, 2):
        holder = marks.node_at(document, (*definition.path, *_ROLLING_SYNC[:depth]))
        if isinstance(holder, Collection) and (holder.flow or holder.shared):
            reason = f"its {_ROLLING_SYNC[depth - 1]} is written in braces, or shared through an alias"
            raise UnwritableError(reason, "write it as `key: value` lines of its own")
    if text(written, *_TYPE) != "RollingSync":
        _set(draft, definition, _TYPE, "RollingSync")
    lines = _lines(steps, " " * marks.indentation(document, definition.path))
    path = (*definition.path, *_ROLLING_SYNC)
    draft.edit(definition, lambda text: marks.set_block(text, path, lines), {STEPS: steps})


def _lines(steps: list[Json], indent: str) -> list[str]:
    lines = [f"{indent}steps:"]
    for step in steps:
        [expression] = step["matchExpressions"]
        inner = f"{indent * 3}  "
        lines += [
            f"{indent * 2}- matchExpressions: {marks.MARK}",
            f"{inner}- key: {json.dumps(expression['key'])}",
            f"{inner}  operator: {expression['operator']}",
            f"{inner}  values:",
            *(f"{inner}  {indent}- {json.dumps(value)}" for value in expression["values"]),
        ]
    return lines


def _set(draft: Draft, definition: Definition, field: FieldPath, value: str) -> None:
    if text(draft.checkout.body_at(definition), *map(str, field)) != value:
        draft.edit(
            definition, lambda text: marks.set_text(text, (*definition.path, *field), value), {field: value}
        )


def _remove_if_ours(draft: Draft, definition: Definition, field: FieldPath) -> None:
    path = (*definition.path, *field)
    if marks.is_marked(draft.checkout.text_at(definition), path):
        draft.edit(definition, lambda text: marks.remove(text, path), {field: None})


def _label(child: Member, key: str) -> str:
    return child.name if key == LABEL else child.labels[key]


def _label_that_divides(groups: Groups) -> str:
    """One of the user's is best if it names the app: it then also fits the Applications of a new cluster."""
    children = [child for group in groups for child in group]
    for key in sorted(set.intersection(*(set(child.labels) for child in children)) - {LABEL}):
        per_step = [{child.labels[key] for child in group} for group in groups]
        divides = len(set().union(*per_step)) == sum(map(len, per_step))
        is_distinct = len({(child.cluster, child.labels[key]) for child in children}) == len(children)
        if divides and is_distinct and all(child.labels[key] in child.name for child in children):
            return key
    check_names_fit_a_label(children)
    return LABEL


def check_names_fit_a_label(children: Sequence[Member]) -> None:
    for child in children:
        if not _LABEL_VALUE.fullmatch(child.name):
            remedy = "give the set's template a label that names each app, in at most 63 characters"
            raise UnwritableError(f"the name {child.name} cannot be a label's value", remedy)


def _name_template(written: Json, rendered: Json) -> str:
    """Our label is filled in from the same template as the name."""
    name = text(written, *_NAME)
    own_templates = [
        mapping(settings, "template")
        for generator in sequence(rendered, "spec", "generators")
        for settings in mapping(generator).values()
    ]
    is_overruled = (
        name != text(rendered, *_NAME)
        or any(text(template, "metadata", "name") for template in own_templates)
        or _patch_sets_name(text(rendered, "spec", "templatePatch"))
    )
    if is_overruled or not name:
        reason = "its Applications are not all named by spec.template in this file"
        raise UnwritableError(reason, "give them a label that names each app")
    return name


def _patch_sets_name(patch: str) -> bool:
    """The patch is a template and no YAML yet, so this goes by the indentation under `metadata`."""
    block = re.search(r"^metadata:.*\n((?:[\s{#].*\n?)*)", patch, re.MULTILINE)
    keys = re.findall(r"^( +)(\w+):", block[1] if block else "", re.MULTILINE)
    return any(key == "name" and indent == keys[0][0] for indent, key in keys)
