"""The annotations that carry a plan out."""

from collections.abc import Collection, Mapping

from cmp.argocd.annotations import (
    HOOK,
    PRUNE_LAST,
    SKIP_DRY_RUN,
    SYNC_OPTIONS,
    WAVE,
    comma_list,
    written_wave,
)
from cmp.fields import text
from cmp.model.graph import Graph
from cmp.model.resource import CLAIM, VOLUME, Resource
from cmp.model.step import Phase, Step

_NO_PRUNE = "Prune=false"

Edits = dict[Resource, dict[str, str]]


def find_edits(graph: Graph, steps: Mapping[Resource, Step], spelt_out: Collection[Resource]) -> Edits:
    """A wave is written where it differs from the source's, and for the resources that must spell it out."""
    edits: Edits = {}
    for resource, step in steps.items():
        if not resource.left_alone or step.wave != resource.step.wave:
            edits[resource] = _place(resource, step, resource in spelt_out)
    moved = any(step.wave != (written_wave(resource.annotations) or 0) for resource, step in steps.items())
    several = len({step.wave for step in steps.values() if step.phase is Phase.Sync}) > 1
    for resource, edit in edits.items():
        if resource in graph.run_time_kinds and not resource.left_alone:
            edit.update(_with_option(resource, SKIP_DRY_RUN))
        if moved and several and _is_storage_that_may_be_pruned(resource):
            edit.update(_with_option(resource, PRUNE_LAST))
    for loser, winner in graph.duplicates.items():
        # Either may end up last, once other tools have sorted the stream.
        if winner in edits and loser.pin is None and loser.phases == winner.phases and not loser.left_alone:
            edits[loser] = _place(loser, steps[winner], winner in spelt_out)
    return {resource: edit for resource, edit in edits.items() if edit}


def _is_storage_that_may_be_pruned(resource: Resource) -> bool:
    """Prune waves are mirrored, so a dropped claim's deletion would be awaited while a pod mounts it.

    A bound volume in turn is not deleted before its claim.
    """
    is_kept = (
        resource.is_hook or resource.left_alone or _NO_PRUNE in comma_list(resource.annotations, SYNC_OPTIONS)
    )
    return resource.type in (CLAIM, VOLUME) and not is_kept


def _place(resource: Resource, step: Step, spell_out: bool) -> dict[str, str]:
    edit = {}
    written, value = written_wave(resource.annotations), resource.annotations.get(WAVE)
    # Argo CD refuses an annotation that is a number.
    if step.wave != (written or 0) or type(value) is int or (spell_out and written is None):
        edit[WAVE] = str(step.wave)
    if step.phase != resource.step.phase:
        edit[HOOK] = step.phase.name
    return edit


def _with_option(resource: Resource, option: str) -> dict[str, str]:
    """An option that the source sets, either way, stands."""
    name = option.partition("=")[0]
    if any(present.partition("=")[0] == name for present in comma_list(resource.annotations, SYNC_OPTIONS)):
        return {}
    return {
        SYNC_OPTIONS: ",".join(filter(None, [text(resource.annotations, SYNC_OPTIONS).strip(" ,\n"), option]))
    }
