"""The order of a fleet as it stands: who waits for whom and why, what nobody provides, what was not seen."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from cmp.errors import InputError, nearest
from cmp.fleet.model import Fleet, Kind, Member, Sight
from cmp.fleet.order.model import AppDependency, Judgement, Order, State, Unmet
from cmp.report.fleet.data import order_data
from cmp.report.fleet.sight import failure_paragraphs, sight_summary, sight_words, unseen_paragraphs
from cmp.report.terminal import Cell, Pen, as_json, as_lines, counted, some_of

OUT_OF_ORDER = (State.BROKEN, State.DROPPED)
_MOST_NAMES = 4
_STATES = {
    State.BROKEN: ("not in order", "red"),
    State.SHARED: ("in one wave", "yellow"),
    State.DROPPED: ("dropped", "yellow"),
    State.HOLDS: ("in order", "green"),
}
_ORDERS = {Order.EARLIER: "ahead of", Order.NO_LATER: "no later than"}


def write_explain(
    fleet: Fleet, judgement: Judgement, style: str, app: str | None = None, unfolded: bool = False
) -> str:
    """`app` narrows it to one Application or ApplicationSet."""
    members = list(fleet.members.values())
    if app is not None:
        members = _find(app, fleet)
        judgement = _about(members, judgement)
    if style == "json":
        return as_json(order_data(replace(fleet, members={found.id: found for found in members}), judgement))
    pen, unfolded = Pen.for_stdout(), unfolded or app is not None
    lines = [
        *_stages(fleet, members, judgement, pen),
        *_dependencies(judgement, pen, unfolded=unfolded),
        *_unmet(judgement.unmet, pen, unfolded=unfolded),
        *unseen_paragraphs(members, pen, unfolded=unfolded),
        *failure_paragraphs(members, pen),
    ]
    if app is not None:
        return as_lines(lines[:-1])
    return as_lines([*lines, *sight_summary(fleet), *_summary(fleet, judgement)])


def by_stage(members: Iterable[Member], stages: dict[str, int]) -> dict[int, list[Member]]:
    grouped: dict[int, list[Member]] = {}
    for member in sorted(members, key=lambda member: (stages[member.id], member.cluster, member.id)):
        grouped.setdefault(stages[member.id], []).append(member)
    return grouped


def _find(wanted: str, fleet: Fleet) -> list[Member]:
    if found := [member for member in fleet.members.values() if wanted in (member.id, member.name)]:
        return found
    hint = f"; did you mean {nearest(wanted, fleet.members)}?" if fleet.members else ""
    raise InputError(f"the fleet has no Application or ApplicationSet {wanted}{hint}")


def _about(members: list[Member], judgement: Judgement) -> Judgement:
    ids = {member.id for member in members}
    return replace(
        judgement,
        dependencies=[found for found in judgement.dependencies if ids & {found.consumer, found.provider}],
        unmet=[found for found in judgement.unmet if found.consumer in ids],
    )


def _stages(fleet: Fleet, members: list[Member], judgement: Judgement, pen: Pen) -> Iterator[str]:
    providers: dict[str, dict[str, None]] = {}
    for dependency in judgement.dependencies:
        providers.setdefault(dependency.consumer, {})[dependency.provider] = None
    has_clusters = len({member.cluster for member in fleet.applications}) > 1
    rows: list[list[Cell]] = []
    for stage, staged in by_stage(members, judgement.stages).items():
        rows.append([(f"== Stage {stage}", "bold")])
        for member in staged:
            needs = some_of([*providers.get(member.id, ())], _MOST_NAMES)
            cluster = [(member.cluster, "cyan")] if has_clusters else []
            name, place = (f"  {member.id}", ""), (_place(member), "dim")
            rows.append([name, *cluster, place, (_note(member), "yellow"), (needs and f"needs {needs}", "")])
    yield from (*pen.table(rows), "")


def _place(member: Member) -> str:
    place = "root" if member.parent is None else f"in {member.parent}"
    if member.step.wave:
        place += f", wave {member.step.wave}"
    return place


def _note(member: Member) -> str:
    notes = ["set"] if member.is_set else []
    if member.sight is not Sight.SEEN:
        notes.append(sight_words(member.sight))
    return ", ".join(notes)


def _dependencies(judgement: Judgement, pen: Pen, *, unfolded: bool) -> Iterator[str]:
    by_provider: dict[str, dict[tuple[object, ...], list[AppDependency]]] = {}
    for found in judgement.dependencies:
        likeness = found.state, found.order, found.is_required, found.link.rule, found.dropped_because
        by_provider.setdefault(found.provider, {}).setdefault(likeness, []).append(found)
    for provider in sorted(by_provider, key=lambda name: (judgement.stages[name], name)):
        yield pen(f"== {provider} (stage {judgement.stages[provider]})", "bold")
        for alike in by_provider[provider].values():
            yield from _alike_dependencies(alike, pen, unfolded=unfolded)
        yield ""


def _alike_dependencies(alike: list[AppDependency], pen: Pen, *, unfolded: bool) -> Iterator[str]:
    first = alike[0]
    consumers = some_of([found.consumer for found in alike], _MOST_NAMES)
    verb = "must" if first.is_required else "should"
    yield f"  {verb} go {_ORDERS[first.order]} {pen(consumers, 'cyan')}: {pen(*_STATES[first.state])}"
    if first.dropped_because:
        yield pen(f"    dropped because {first.dropped_because}")
    yield pen(f"    rule {first.link.rule}: {first.link.why}", "dim")
    for found in alike if unfolded else alike[:1]:
        yield pen(f"    {found.consumer}: {found.link.claim} ({found.link.file}:{found.link.line})", "dim")


def _unmet(unmet: list[Unmet], pen: Pen, *, unfolded: bool) -> Iterator[str]:
    if not unmet:
        return
    by_need: dict[str, list[Unmet]] = {}
    for found in sorted(unmet, key=lambda found: (found.what, found.consumer)):
        by_need.setdefault(found.what, []).append(found)
    yield pen("== Provided by no Application that was seen, so taken to be on the cluster", "bold")
    for what, needs in by_need.items():
        consumers = list(dict.fromkeys(found.consumer for found in needs))
        yield f"  {pen(what)}: for {pen(some_of(consumers, _MOST_NAMES), 'cyan')}"
        if elsewhere := sorted({name for found in needs for name in found.elsewhere}):
            yield pen(f"    provided on another cluster by {some_of(elsewhere, _MOST_NAMES)}", "yellow")
        for found in needs if unfolded else ():
            yield pen(f"    {found.consumer}: {found.link.consumer} {found.link.place}", "dim")
    yield ""


def _summary(fleet: Fleet, judgement: Judgement) -> Iterator[str]:
    pairs: dict[tuple[str, str], set[State]] = {}
    for found in judgement.dependencies:
        pairs.setdefault((found.provider, found.consumer), set()).add(found.state)
    stages = counted(len({judgement.stages[member.id] for member in fleet.applications}), "stage")
    parts = [f"{counted(len(pairs), 'dependency', 'dependencies')} between Applications"]
    for state in OUT_OF_ORDER:
        if count := sum(state in states for states in pairs.values()):
            parts.append(f"{count:,} {_STATES[state][0]}")
    yield f"{stages}; {', '.join(parts)}"
    if judgement.planned_stages != judgement.stages:
        yield "`cmp fleet order` shows how to mend the order."
    if any(judgement.stages.values()) and Kind.APPLICATION not in fleet.health_checks:
        yield "No health check for Applications was found in argocd-cm. Without one, no stage waits."
