"""The annotations that carry a plan out."""

from collections.abc import Collection, Mapping

from cmp._argo import (
    HOOK,
    PRUNE_LAST,
    SKIP_DRY_RUN,
    SYNC_OPTIONS,
    WAVE,
    Phase,
    Step,
    comma_list,
    written_wave,
)
from cmp._infer.model import CLAIM, Graph, Node
from cmp._shapes import text

Edits = dict[Node, dict[str, str]]


def find_edits(graph: Graph, steps: Mapping[Node, Step], spelt_out: Collection[Node]) -> Edits:
    """A wave is written where it differs from the source's, and for the objects that must spell it out."""
    edits: Edits = {}
    for node, step in steps.items():
        if not node.left_alone or step.wave != node.step.wave:
            edits[node] = _place(node, step, node in spelt_out)
    moved = any(step.wave != (written_wave(node.annotations) or 0) for node, step in steps.items())
    several = len({step.wave for step in steps.values() if step.phase is Phase.Sync}) > 1
    for node, edit in edits.items():
        if node in graph.late_kinds and not node.left_alone:
            edit.update(_with_option(node, SKIP_DRY_RUN))
        # Prune waves are mirrored: a dropped claim would be awaited while the old pod still mounts it.
        if moved and several and node.type == CLAIM and not node.is_hook and not node.left_alone:
            edit.update(_with_option(node, PRUNE_LAST))
    for loser, winner in graph.duplicates.items():
        # Either may end up last, once other tools have sorted the stream.
        if winner in edits and loser.pin is None and loser.phases == winner.phases and not loser.left_alone:
            edits[loser] = _place(loser, steps[winner], winner in spelt_out)
    return {node: edit for node, edit in edits.items() if edit}


def _place(node: Node, step: Step, spell_out: bool) -> dict[str, str]:
    edit = {}
    written, value = written_wave(node.annotations), node.annotations.get(WAVE)
    # Argo CD refuses an annotation that is a number.
    if step.wave != (written or 0) or type(value) is int or (spell_out and written is None):
        edit[WAVE] = str(step.wave)
    if step.phase != node.step.phase:
        edit[HOOK] = step.phase.name
    return edit


def _with_option(node: Node, option: str) -> dict[str, str]:
    """An option that the source sets, either way, stands."""
    name = option.partition("=")[0]
    if any(present.partition("=")[0] == name for present in comma_list(node.annotations, SYNC_OPTIONS)):
        return {}
    return {
        SYNC_OPTIONS: ",".join(filter(None, [text(node.annotations, SYNC_OPTIONS).strip(" ,\n"), option]))
    }
