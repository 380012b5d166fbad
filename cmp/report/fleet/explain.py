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
# The words and the colour of each, the worst first.
_STATES = {
    State.BROKEN: ("not in order", "red"),
    State.DROPPED: ("dropped", "yellow"),
    State.SHARED: ("in one wave", "yellow"),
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
    listed = [member for member in members if unfolded or has_own_place(member)]
    lines = [
        *_stages(fleet, listed, judgement, pen),
        *_dependencies(judgement, pen, unfolded=unfolded),
        *_unmet(judgement.unmet, pen, unfolded=unfolded),
        *unseen_paragraphs(members, pen, unfolded=unfolded),
        *failure_paragraphs(members, pen),
    ]
    if app is not None:
        return as_lines(lines[:-1])
    return as_lines([*lines, *sight_summary(fleet), *_summary(fleet, judgement)])


def has_own_place(member: Member) -> bool:
    """A set is shown only where it stands for Applications that could not be listed."""
    return not member.is_set or bool(member.blind_spots)


def by_stage(members: Iterable[Member], stages: dict[str, int]) -> dict[int, list[Member]]:
    grouped: dict[int, list[Member]] = {}
    for member in sorted(members, key=lambda member: (stages[member.id], member.cluster, member.id)):
        grouped.setdefault(stages[member.id], []).append(member)
    return grouped


def _find(wanted: str, fleet: Fleet) -> list[Member]:
    """A set comes with its Applications."""
    found = [member for member in fleet.members.values() if wanted in (member.id, member.name)]
    found += [child for member in found if member.is_set for child in fleet.children(member.id)]
    if found:
        return list({member.id: member for member in found}.values())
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
    providers = _providers(judgement)
    has_clusters = len({member.cluster for member in fleet.applications}) > 1
    rows: list[list[Cell]] = []
    for stage, staged in by_stage(members, judgement.stages).items():
        rows.append([(f"== Stage {stage}", "bold")])
        for member in staged:
            needs = some_of(providers.get(member.id, []), _MOST_NAMES)
            cluster = [(member.cluster, "cyan")] if has_clusters else []
            name, place = (f"  {member.id}", ""), (_place(fleet, member), "dim")
            rows.append([name, *cluster, place, (_note(member), "yellow"), (needs and f"needs {needs}", "")])
    yield from (*pen.table(rows), "")


def _providers(judgement: Judgement) -> dict[str, list[str]]:
    """For each consumer, with those first that are out of order."""
    labels: dict[str, dict[str, str]] = {}
    for found in sorted(judgement.dependencies, key=_worst_first):
        label = found.provider
        if found.state in OUT_OF_ORDER:
            label += f" ({_STATES[found.state][0]})"
        labels.setdefault(found.consumer, {}).setdefault(found.provider, label)
    return {consumer: list(by_provider.values()) for consumer, by_provider in labels.items()}


def _worst_first(dependency: AppDependency) -> int:
    return list(_STATES).index(dependency.state)


def _place(fleet: Fleet, member: Member) -> str:
    if member.parent is None:
        return "root"
    parent = fleet.members[member.parent]
    if parent.is_set:
        # Nothing syncs the child of a set, so it is the set's wave that counts.
        place, wave = f"from set {parent.name}", parent.step.wave
    else:
        place, wave = f"in {parent.id}", member.step.wave
    return f"{place}, wave {wave}" if wave else place


def _note(member: Member) -> str:
    notes = ["set"] if member.is_set else []
    if member.sight is not Sight.SEEN:
        notes.append(sight_words(member.sight))
    return ", ".join(notes)


def _dependencies(judgement: Judgement, pen: Pen, *, unfolded: bool) -> Iterator[str]:
    by_provider: dict[str, dict[tuple[object, ...], list[AppDependency]]] = {}
    for found in sorted(judgement.dependencies, key=_worst_first):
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
    verb = "must" if first.is_required and first.state is not State.SHARED else "should"
    yield f"  {verb} go {_ORDERS[first.order]} {pen(consumers, 'cyan')}: {pen(*_STATES[first.state])}"
    if first.dropped_because:
        yield pen(f"    not moved, because {first.dropped_because}")
    yield pen(f"    rule {first.link.rule}: {first.link.why}", "dim")
    for found in alike if unfolded else alike[:1]:
        yield pen(f"    {found.consumer}: {found.link.claim} ({found.link.file}:{found.link.line})", "dim")


def _unmet(unmet: list[Unmet], pen: Pen, *, unfolded: bool) -> Iterator[str]:
    if not unmet:
        return
    by_need: dict[str, list[Unmet]] = {}
    for found in sorted(unmet, key=lambda found: (found.what, found.consumer)):
        by_need.setdefault(found.what, []).append(found)
    yield pen("== Provided by nothing that was seen, so taken to be there", "bold")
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
