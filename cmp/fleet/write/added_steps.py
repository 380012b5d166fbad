"""Steps of ours among the user's, each of which takes some Applications out of a later step.

The controller calls it invalid for two steps to select one Application. So the later step gains an
expression that leaves them out. Each addition is one marked line; without those, the steps are the user's.
"""

import json
from collections.abc import Iterator, Sequence

from cmp.fields import FieldPath, Json, mapping, sequence, text
from cmp.fleet.model import Member
from cmp.fleet.write import marks, steps
from cmp.fleet.write.files import BY_HAND, Checkout, Definition, Draft
from cmp.fleet.write.model import AddedSteps, UnwritableError
from cmp.yamlio.read.tree import Collection
from cmp.yamlio.write.text import Text

_EXPRESSIONS = "matchExpressions"


def is_added(checkout: Checkout, definition: Definition, number: int) -> bool:
    """Unlike the steps of a set that is all ours, it is written in brackets."""
    document, path = checkout.text_at(definition), (*definition.path, *steps.STEPS, number)
    expressions = marks.node_at(document, (*path, _EXPRESSIONS))
    return isinstance(expressions, Collection) and expressions.flow and marks.is_marked(document, path)


def own_steps(checkout: Checkout, definition: Definition) -> list[Json]:
    """The steps as the user wrote them."""
    ours = set(_our_paths(checkout, definition))
    found = []
    for number, step in enumerate(sequence(checkout.body_at(definition), *steps.STEPS)):
        expressions = enumerate(sequence(step, _EXPRESSIONS))
        kept = [one for position, one in expressions if (number, _EXPRESSIONS, position) not in ours]
        if (number,) not in ours:
            found.append(mapping(step) | {_EXPRESSIONS: kept})
    return found


def write_added_steps(draft: Draft, definition: Definition, change: AddedSteps) -> None:
    checkout, root = draft.checkout, (*definition.path, *steps.STEPS)
    steps.check_strategy_is_written(checkout, definition, change.application_set)
    own, ours = own_steps(checkout, definition), list(_our_paths(checkout, definition))
    moved = [child for groups in change.ahead_of.values() for group in groups for child in group]
    wanted: list[Json] = []
    lines: list[tuple[FieldPath, str]] = []
    for number, step in enumerate(own):
        for group in change.ahead_of.get(number, ()):
            wanted.append({_EXPRESSIONS: [_expression("In", group)]})
            lines.append(((number,), f"{_EXPRESSIONS}: {json.dumps(wanted[-1][_EXPRESSIONS])}"))
        if taken := [child for child in moved if steps.selects(step, child)]:
            step = step | {_EXPRESSIONS: [_expression("NotIn", taken), *step[_EXPRESSIONS]]}
            lines.append(((number, _EXPRESSIONS, 0), json.dumps(step[_EXPRESSIONS][0])))
        wanted.append(step)
    if wanted != sequence(checkout.body_at(definition), *steps.STEPS) and (ours or lines):
        draft.edit(
            definition, lambda old: _with(_without(old, root, ours), root, lines), {steps.STEPS: wanted}
        )
    if moved:
        steps.add_our_label(draft, definition, change.application_set)
    elif ours and not any(steps.LABEL in json.dumps(step, default=str) for step in own):
        steps.remove_our_label(draft, definition)


def _our_paths(checkout: Checkout, definition: Definition) -> Iterator[FieldPath]:
    document, root = checkout.text_at(definition), (*definition.path, *steps.STEPS)
    for number, step in enumerate(sequence(checkout.body_at(definition), *steps.STEPS)):
        first: FieldPath = (number, _EXPRESSIONS, 0)
        keys = [text(expression, "key") for expression in sequence(step, _EXPRESSIONS)]
        if is_added(checkout, definition, number):
            yield (number,)
        elif keys[:1] == [steps.LABEL] and marks.is_marked(document, (*root, *first)):
            yield first


def _expression(operator: str, children: Sequence[Member]) -> Json:
    return {"key": steps.LABEL, "operator": operator, "values": sorted(child.name for child in children)}


def _without(document: str, root: FieldPath, paths: list[FieldPath]) -> str:
    edit = Text(document)
    for path in paths:
        start, margin = _line_of_item(edit, (*root, *path))
        edit.replace(start, edit.next_line(start + len(margin)), "")
    return edit.result()


def _with(document: str, root: FieldPath, items: list[tuple[FieldPath, str]]) -> str:
    """Puts each item ahead of the one at its path."""
    edit = Text(document)
    added: dict[int, str] = {}
    for path, item in items:
        start, margin = _line_of_item(edit, (*root, *path))
        added[start] = f"{added.get(start, '')}{margin}{item} {marks.MARK}{edit.newline}"
    for start, block in added.items():
        edit.replace(start, start, block)
    return edit.result()


def _line_of_item(edit: Text, path: FieldPath) -> tuple[int, str]:
    """Where its line starts, and that line up to the end of its dash."""
    if node := marks.node_at(edit.original, path):
        start = edit.line_start(node.start)
        if (margin := edit.original[start : node.start]).strip() == "-":
            return start, margin
    remedy = f"write each step and each of its matchExpressions after a dash of its own, or {BY_HAND}"
    raise UnwritableError("a step is written in brackets, or selects everything", remedy)
