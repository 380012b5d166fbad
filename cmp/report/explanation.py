"""The text of `explain`."""

from collections.abc import Iterator

from cmp.argocd.annotations import WAVE, written_wave
from cmp.argocd.timeline import describe
from cmp.model.dependency import Dependency
from cmp.model.naming import kinds_of
from cmp.model.records import link_of
from cmp.model.resource import Resource
from cmp.model.step import Phase, Step
from cmp.plan.model import Cause
from cmp.report.plan_view import PlanView, is_child_application, title_of
from cmp.report.terminal import Cell, Pen, counted, wrapped

# More resources than this, with the same thing to say of each, are counted by kind.
_MOST_ALIKE = 8
_BRIEFLY = {Cause.DEFAULT: "", Cause.PINNED: "", Cause.BAND: "passive", Cause.NEAR_SERVER: "near its webhook"}


def overview(view: PlanView, pen: Pen, *, unfolded: bool) -> Iterator[str]:
    rows: list[list[Cell]] = []
    last = max((step for step in view.waves if step.phase is not Phase.SyncFail), default=None)
    for step, resources in view.waves.items():
        rows.append([(f"{title_of(step)}: {_wait(view, step, step == last)}", "bold")])
        folds = {} if unfolded else _folds(view, resources)
        folded = {resource for members in folds.values() for resource in members}
        rows += [_row(view, resource) for resource in resources if resource not in folded]
        for label, members in folds.items():
            rows += [[(line, "dim")] for line in wrapped(label, kinds_of(members), "  ")]
    if view.graph.outside:
        rows.append([("In no sync: test, delete and Skip hooks", "bold")])
        rows += [[(f"  {view.names[resource]}", "dim")] for resource in view.graph.outside]
    yield from pen.table(rows)
    yield from _unknown_kinds(view, pen)
    yield from ("", _summary(view))


def _unknown_kinds(view: PlanView, pen: Pen) -> Iterator[str]:
    if not (kinds := view.unknown_kinds()):
        return
    yield from ("", pen("No rule knows these kinds, so some of their references may be missed:", "bold"))
    yield from pen.table([[(f"  {kind}", ""), (str(len(names)), "")] for kind, names in kinds.items()])
    yield "  To order them, add `rules` or `add-edges` to .autowave.yaml."


def _summary(view: PlanView) -> str:
    resources = view.graph.resources
    moved = sum(view.moved_from(resource) is not None for resource in resources)
    size = f"{counted(len(resources), 'resource')} in {counted(len(view.waves), 'wave')}"
    return f"{size}: {moved} moved, {counted(len(view.timeline.gates), 'gate')}"


def one_resource(view: PlanView, resource: Resource, pen: Pen) -> Iterator[str]:
    yield f"{pen(view.names[resource], 'bold')} ({pen(str(resource.locate()))})"
    if resource not in view.plan.steps:
        yield "  is a test, delete or Skip hook, which takes no part in a sync"
        return
    facts = [title_of(view.timeline.steps[resource]), *view.marks(resource)]
    if before := view.moved_from(resource):
        facts.append(f"moved from {describe(before)}")
    yield "  " + ", ".join(facts)
    for key, value in _other_edits(view, resource).items():
        yield pen(f"  gets {key}: {value}")
    yield from ("", pen("Why", "bold"))
    for link in view.chain(resource):
        yield from _why(view, link, pen)
    if dropped := list(view.dropped(resource)):
        yield from ("", pen("Dropped", "bold"))
    for text, dependency in dropped:
        yield from (pen(f"  {text}"), *_evidence(dependency, pen))


def _why(view: PlanView, resource: Resource, pen: Pen) -> Iterator[str]:
    step = describe(view.timeline.steps[resource])
    yield f"  {pen(view.names[resource], 'cyan')} ({step}) {pen(view.reason(resource))}"
    if dependency := view.plan.reasons[resource].dependency:
        yield from _evidence(dependency, pen)
    elif view.is_pinned(resource):
        yield pen(f"    by {_place_of_pin(resource)}", "dim")


def _place_of_pin(resource: Resource) -> str:
    if resource.pin == written_wave(resource.annotations):
        return str(resource.locate(("metadata", "annotations", WAVE)))
    return "the config file or the order file"


def _evidence(dependency: Dependency, pen: Pen) -> Iterator[str]:
    link = link_of(dependency)
    yield pen(f"    rule {link.rule}: {link.why}", "dim")
    if dependency.provided_by:
        yield pen(f"    rule {dependency.provided_by.id}: {dependency.provided_by.why}", "dim")
    yield pen(f"    {link.place}", "dim")


def _wait(view: PlanView, step: Step, is_last: bool) -> str:
    if step.phase is Phase.SyncFail:
        return "runs only if the sync fails"
    if gates := sum(map(view.is_gate, view.waves[step])):
        return f"waits for {counted(gates, 'gate')}"
    return "last, not awaited" if is_last else "nothing to wait for"


def _folds(view: PlanView, resources: list[Resource]) -> dict[str, list[Resource]]:
    alike: dict[str, list[Resource]] = {}
    for resource in resources:
        if label := _fold_label(view, resource):
            alike.setdefault(label, []).append(resource)
    return {label: members for label, members in alike.items() if len(members) > _MOST_ALIKE}


def _fold_label(view: PlanView, resource: Resource) -> str:
    """Empty for a resource that always gets a line of its own."""
    if resource.is_hook or view.is_pinned(resource) or is_child_application(resource):
        return ""
    if not resource.is_active:
        return "passive, moved" if view.moved_from(resource) else "passive"
    has_changed = view.moved_from(resource) or _other_edits(view, resource)
    if has_changed or resource.pods or view.neighbour(resource) or view.is_gate(resource):
        return ""
    return "unmoved"


def _row(view: PlanView, resource: Resource) -> list[Cell]:
    before, reason = view.moved_from(resource), view.plan.reasons[resource]
    why = view.reason(resource)
    if not view.is_lifted(resource):
        why = _BRIEFLY.get(reason.cause, why)
    notes = [f"{why} ({reason.dependency.rule.id})" if reason.dependency else why]
    notes += [f"gets {key.partition('/')[2]}: {value}" for key, value in _other_edits(view, resource).items()]
    return [
        (f"  {view.names[resource]}", ""),
        (", ".join(view.marks(resource)), "yellow"),
        (f"from {describe(before)}" if before else "", "cyan"),
        ("; ".join(filter(None, notes)), "dim"),
    ]


def _other_edits(view: PlanView, resource: Resource) -> dict[str, str]:
    return {key: value for key, value in view.plan.edits.get(resource, {}).items() if key != WAVE}
