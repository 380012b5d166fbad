"""The text of `explain`."""

from collections.abc import Iterator
from textwrap import wrap

from cmp._argo import WAVE, Phase, Step, written_wave
from cmp._infer.model import Edge, Node
from cmp._inspect.naming import kinds_of
from cmp._inspect.records import link_of
from cmp._inspect.timeline import describe
from cmp._plan.model import Cause
from cmp._report.story import Story, title_of
from cmp._report.terminal import Cell, Pen, counted

# More objects than this, with the same thing to say of each, are counted by kind.
_MOST_ALIKE = 8
_BRIEFLY = {Cause.HOME: "", Cause.PINNED: "", Cause.BAND: "passive", Cause.NEAR_SERVER: "near its webhook"}


def overview(story: Story, pen: Pen, *, unfolded: bool) -> Iterator[str]:
    rows: list[list[Cell]] = []
    last = max((step for step in story.waves if step.phase is not Phase.SyncFail), default=None)
    for step, nodes in story.waves.items():
        rows.append([(f"{title_of(step)}: {_wait(story, step, step == last)}", "bold")])
        folds = {} if unfolded else _folds(story, nodes)
        folded = {node for members in folds.values() for node in members}
        rows += [_row(story, node) for node in nodes if node not in folded]
        for label, members in folds.items():
            # A count stays on one line with its kind.
            kinds = ", ".join(kind.replace(" ", "\xa0") for kind in kinds_of(members))
            lines = wrap(f"{label}: {kinds}", 96, subsequent_indent="  ")
            rows += [[("  " + line.replace("\xa0", " "), "dim")] for line in lines]
    if story.graph.outside:
        rows.append([("In no sync: test, delete and Skip hooks", "bold")])
        rows += [[(f"  {story.names[node]}", "dim")] for node in story.graph.outside]
    yield from pen.table(rows)
    moved = sum(story.moved_from(node) is not None for node in story.graph.nodes)
    objects, waves = counted(len(story.graph.nodes), "object"), counted(len(story.waves), "wave")
    yield from ("", f"{objects} in {waves}: {moved} moved, {counted(len(story.timeline.gates), 'gate')}")


def one_object(story: Story, node: Node, pen: Pen) -> Iterator[str]:
    yield f"{pen(story.names[node], 'bold')} ({pen(str(node.locate()))})"
    if node not in story.plan.steps:
        yield "  is a test, delete or Skip hook, which takes no part in a sync"
        return
    before = story.moved_from(node)
    facts = [title_of(story.timeline.steps[node]), *story.marks(node)]
    yield "  " + ", ".join(facts + ([f"moved from {describe(before)}"] if before else []))
    for key, value in _other_edits(story, node).items():
        yield pen(f"  gets {key}: {value}")
    yield from ("", pen("Why", "bold"))
    for link in story.chain(node):
        step = describe(story.timeline.steps[link])
        yield f"  {pen(story.names[link], 'cyan')} ({step}) {pen(story.reason(link))}"
        if edge := story.plan.reasons[link].edge:
            yield from _evidence(edge, pen)
        elif story.is_pinned(link):
            is_written = link.pin == written_wave(link.annotations)
            place = link.locate(("metadata", "annotations", WAVE)) if is_written else "the config file"
            yield pen(f"    by {place}", "dim")
    if wants := list(story.gave_way(node)):
        yield from ("", pen("Gave way", "bold"))
    for text, edge in wants:
        yield from (pen(f"  {text}"), *_evidence(edge, pen))


def _evidence(edge: Edge, pen: Pen) -> Iterator[str]:
    link = link_of(edge)
    yield pen(f"    rule {link.rule}: {link.why}", "dim")
    if edge.made_by:
        yield pen(f"    rule {edge.made_by.id}: {edge.made_by.why}", "dim")
    yield pen(f"    {link.place}", "dim")


def _wait(story: Story, step: Step, is_last: bool) -> str:
    if step.phase is Phase.SyncFail:
        return "runs only if the sync fails"
    if gates := sum(map(story.is_gate, story.waves[step])):
        return f"waits for {counted(gates, 'gate')}"
    return "last, not awaited" if is_last else "nothing to wait for"


def _folds(story: Story, nodes: list[Node]) -> dict[str, list[Node]]:
    alike: dict[str, list[Node]] = {}
    for node in nodes:
        is_notable = story.neighbour(node) or _other_edits(story, node) or node.pods or node.is_hook
        if not node.is_active and not node.is_hook and not story.is_pinned(node):
            alike.setdefault("passive, moved" if story.moved_from(node) else "passive", []).append(node)
        elif not (is_notable or story.marks(node) or story.moved_from(node)):
            alike.setdefault("unmoved", []).append(node)
    return {label: members for label, members in alike.items() if len(members) > _MOST_ALIKE}


def _row(story: Story, node: Node) -> list[Cell]:
    before, reason = story.moved_from(node), story.plan.reasons[node]
    is_lifted = story.timeline.steps[node] != story.plan.steps[node]
    why = story.reason(node) if is_lifted else _BRIEFLY.get(reason.cause, story.reason(node))
    notes = [f"{why} ({reason.edge.rule.id})" if reason.edge else why]
    notes += [f"gets {key.partition('/')[2]}: {value}" for key, value in _other_edits(story, node).items()]
    return [
        (f"  {story.names[node]}", ""),
        (", ".join(story.marks(node)), "yellow"),
        (f"from {describe(before)}" if before else "", "cyan"),
        ("; ".join(filter(None, notes)), "dim"),
    ]


def _other_edits(story: Story, node: Node) -> dict[str, str]:
    return {key: value for key, value in story.plan.edits.get(node, {}).items() if key != WAVE}
