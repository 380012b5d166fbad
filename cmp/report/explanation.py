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
from cmp.report.story import Story, title_of
from cmp.report.terminal import Cell, Pen, counted, wrapped

# More objects than this, with the same thing to say of each, are counted by kind.
_MOST_ALIKE = 8
_BRIEFLY = {Cause.DEFAULT: "", Cause.PINNED: "", Cause.BAND: "passive", Cause.NEAR_SERVER: "near its webhook"}


def overview(story: Story, pen: Pen, *, unfolded: bool) -> Iterator[str]:
    rows: list[list[Cell]] = []
    last = max((step for step in story.waves if step.phase is not Phase.SyncFail), default=None)
    for step, resources in story.waves.items():
        rows.append([(f"{title_of(step)}: {_wait(story, step, step == last)}", "bold")])
        folds = {} if unfolded else _folds(story, resources)
        folded = {resource for members in folds.values() for resource in members}
        rows += [_row(story, resource) for resource in resources if resource not in folded]
        for label, members in folds.items():
            rows += [[(line, "dim")] for line in wrapped(label, kinds_of(members), "  ")]
    if story.graph.outside:
        rows.append([("In no sync: test, delete and Skip hooks", "bold")])
        rows += [[(f"  {story.names[resource]}", "dim")] for resource in story.graph.outside]
    yield from pen.table(rows)
    yield from _unknown_kinds(story, pen)
    yield from ("", _summary(story))


def _unknown_kinds(story: Story, pen: Pen) -> Iterator[str]:
    if not (kinds := story.unknown_kinds()):
        return
    yield from ("", pen("No rule knows these kinds, so some of their references may be missed:", "bold"))
    yield from pen.table([[(f"  {kind}", ""), (str(len(names)), "")] for kind, names in kinds.items()])
    yield "  To order them, add `rules` or `add-edges` to .autowave.yaml."


def _summary(story: Story) -> str:
    resources = story.graph.resources
    moved = sum(story.moved_from(resource) is not None for resource in resources)
    size = f"{counted(len(resources), 'resource')} in {counted(len(story.waves), 'wave')}"
    return f"{size}: {moved} moved, {counted(len(story.timeline.gates), 'gate')}"


def one_object(story: Story, resource: Resource, pen: Pen) -> Iterator[str]:
    yield f"{pen(story.names[resource], 'bold')} ({pen(str(resource.locate()))})"
    if resource not in story.plan.steps:
        yield "  is a test, delete or Skip hook, which takes no part in a sync"
        return
    before = story.moved_from(resource)
    facts = [title_of(story.timeline.steps[resource]), *story.marks(resource)]
    yield "  " + ", ".join(facts + ([f"moved from {describe(before)}"] if before else []))
    for key, value in _other_edits(story, resource).items():
        yield pen(f"  gets {key}: {value}")
    yield from ("", pen("Why", "bold"))
    for link in story.chain(resource):
        step = describe(story.timeline.steps[link])
        yield f"  {pen(story.names[link], 'cyan')} ({step}) {pen(story.reason(link))}"
        if dependency := story.plan.reasons[link].dependency:
            yield from _evidence(dependency, pen)
        elif story.is_pinned(link):
            is_written = link.pin == written_wave(link.annotations)
            place = link.locate(("metadata", "annotations", WAVE)) if is_written else "the config file"
            yield pen(f"    by {place}", "dim")
    if wants := list(story.gave_way(resource)):
        yield from ("", pen("Dropped", "bold"))
    for text, dependency in wants:
        yield from (pen(f"  {text}"), *_evidence(dependency, pen))


def _evidence(dependency: Dependency, pen: Pen) -> Iterator[str]:
    link = link_of(dependency)
    yield pen(f"    rule {link.rule}: {link.why}", "dim")
    if dependency.provided_by:
        yield pen(f"    rule {dependency.provided_by.id}: {dependency.provided_by.why}", "dim")
    yield pen(f"    {link.place}", "dim")


def _wait(story: Story, step: Step, is_last: bool) -> str:
    if step.phase is Phase.SyncFail:
        return "runs only if the sync fails"
    if gates := sum(map(story.is_gate, story.waves[step])):
        return f"waits for {counted(gates, 'gate')}"
    return "last, not awaited" if is_last else "nothing to wait for"


def _folds(story: Story, resources: list[Resource]) -> dict[str, list[Resource]]:
    alike: dict[str, list[Resource]] = {}
    for resource in resources:
        is_notable = (
            story.neighbour(resource) or _other_edits(story, resource) or resource.pods or resource.is_hook
        )
        if not resource.is_active and not resource.is_hook and not story.is_pinned(resource):
            alike.setdefault("passive, moved" if story.moved_from(resource) else "passive", []).append(
                resource
            )
        elif not (is_notable or story.marks(resource) or story.moved_from(resource)):
            alike.setdefault("unmoved", []).append(resource)
    return {label: members for label, members in alike.items() if len(members) > _MOST_ALIKE}


def _row(story: Story, resource: Resource) -> list[Cell]:
    before, reason = story.moved_from(resource), story.plan.reasons[resource]
    is_lifted = story.timeline.steps[resource] != story.plan.steps[resource]
    why = story.reason(resource) if is_lifted else _BRIEFLY.get(reason.cause, story.reason(resource))
    notes = [f"{why} ({reason.dependency.rule.id})" if reason.dependency else why]
    notes += [
        f"gets {key.partition('/')[2]}: {value}" for key, value in _other_edits(story, resource).items()
    ]
    return [
        (f"  {story.names[resource]}", ""),
        (", ".join(story.marks(resource)), "yellow"),
        (f"from {describe(before)}" if before else "", "cyan"),
        ("; ".join(filter(None, notes)), "dim"),
    ]


def _other_edits(story: Story, resource: Resource) -> dict[str, str]:
    return {key: value for key, value in story.plan.edits.get(resource, {}).items() if key != WAVE}
