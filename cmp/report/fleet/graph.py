"""A fleet as a picture: its Applications by stage, and what each needs of the others."""

from collections.abc import Hashable

from cmp.fleet.model import Fleet, Member, Sight
from cmp.fleet.order.model import Judgement, State
from cmp.report.diagrams import dot, mermaid
from cmp.report.fleet.data import finding_data, order_data
from cmp.report.fleet.explain import OUT_OF_ORDER, by_stage, has_own_place
from cmp.report.fleet.findings import gather
from cmp.report.fleet.sight import sight_summary, sight_words
from cmp.report.page import page
from cmp.report.picture import SMALL, Box, Picture, folded, without_implied
from cmp.report.terminal import as_json, as_lines

_MOST_NAMES = 8


def write_graph(fleet: Fleet, judgement: Judgement, style: str, unfolded: bool = False) -> str:
    if style == "json":
        return as_json(order_data(fleet, judgement))
    if style == "html":
        return _page(fleet, judgement)
    picture = _draw(fleet, judgement, unfolded=unfolded)
    return as_lines(dot(picture) if style == "dot" else mermaid(picture))


def _page(fleet: Fleet, judgement: Judgement) -> str:
    model = {
        **order_data(fleet, judgement),
        "name": fleet.checkout.name,
        "summary": "; ".join(sight_summary(fleet)),
        "findings": [*map(finding_data, gather(fleet, judgement))],
        "drawings": [(member.id, member.drawing) for member in fleet.applications if member.drawing],
    }
    return page(f"Applications of {fleet.checkout.name}", model, "fleet.js")


def _draw(fleet: Fleet, judgement: Judgement, *, unfolded: bool) -> Picture:
    members = {name: member for name, member in fleet.members.items() if has_own_place(member)}
    dependencies = [
        found for found in judgement.dependencies if found.is_required or found.state is not State.DROPPED
    ]
    likeness: dict[str, Hashable] = {}
    if not unfolded and len(members) > SMALL:
        likeness = _likeness(members, judgement)
    has_clusters = len({member.cluster for member in fleet.applications}) > 1
    lanes: dict[str, list[Box]] = {}
    for stage, staged in by_stage(members.values(), judgement.stages).items():
        groups = folded([member.id for member in staged], likeness)
        lanes[f"Stage {stage}"] = [
            _box(f"n{stage}_{index}", [members[name] for name in group], names_cluster=has_clusters)
            for index, group in enumerate(groups)
        ]
    box_of = {name: box.id for boxes in lanes.values() for box in boxes for name in box.members}
    pairs = [((box_of[found.provider], box_of[found.consumer]), found.state) for found in dependencies]
    broken = {pair for pair, state in pairs if state in OUT_OF_ORDER}
    arrows = sorted({pair for pair, _ in pairs} - broken)
    return Picture(lanes, arrows if unfolded else without_implied(arrows), sorted(broken))


def _likeness(members: dict[str, Member], judgement: Judgement) -> dict[str, Hashable]:
    """Applications are alike if nothing needs them, and they need the same others on the same cluster."""
    providers = {found.provider for found in judgement.dependencies}
    needs: dict[str, set[tuple[str, bool]]] = {name: set() for name in members}
    for found in judgement.dependencies:
        needs[found.consumer].add((found.provider, found.state is State.BROKEN))
    return {
        name: (member.cluster, member.sight, frozenset(needs[name]))
        for name, member in members.items()
        if name not in providers
    }


def _box(box_id: str, members: list[Member], *, names_cluster: bool) -> Box:
    names, first = [member.id for member in members], members[0]
    lines = list(names)
    if len(lines) > _MOST_NAMES:
        lines[_MOST_NAMES - 1 :] = [f"and {len(lines) - _MOST_NAMES + 1} more"]
    if first.is_set:
        lines.insert(0, first.kind.value)
    elif names_cluster:
        lines.append(f"on {first.cluster}")
    return Box(box_id, names, lines, [] if first.sight is Sight.SEEN else [sight_words(first.sight)])
