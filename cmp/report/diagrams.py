"""A picture in the languages of Mermaid and Graphviz."""

from collections.abc import Iterator
from itertools import pairwise

from cmp.report.picture import Box, Picture
from cmp.terminal import printable

_GATE_FILL, _GATE_LINE, _LINE, _LANE = "#fff3d6", "#b86e00", "#7b8794", "#f4f6f8"
_BROKEN_LINE = "#c62828"


def mermaid(picture: Picture) -> Iterator[str]:
    yield "flowchart LR"
    for lane, (title, boxes) in enumerate(picture.lanes.items()):
        yield f'  subgraph lane{lane}["{_mermaid_text(title)}"]'
        for box in boxes:
            label = "<br>".join(map(_mermaid_text, _label(box)))
            shape = f'[["{label}"]]' if len(box.members) > 1 else f'["{label}"]'
            yield f"    {box.id}{shape}{':::gate' * ('gate' in box.marks)}"
        yield "  end"
    yield from (f"  {tail} --> {head}" for tail, head in picture.arrows)
    yield from (f"  {tail} -. not in order .-> {head}" for tail, head in picture.broken_arrows)
    # Invisible links keep the lanes in order.
    yield from (f"  lane{first} ~~~ lane{second}" for first, second in pairwise(range(len(picture.lanes))))
    yield f"  classDef gate fill:{_GATE_FILL},stroke:{_GATE_LINE},stroke-width:2px,color:#000"


def dot(picture: Picture) -> Iterator[str]:
    yield "digraph sync {"
    yield '  graph [rankdir=LR, newrank=true, ranksep=0.9, nodesep=0.15, fontname="sans-serif"]'
    yield '  node [shape=box, style="rounded,filled", fillcolor=white, fontname="sans-serif"]'
    yield f'  edge [color="{_LINE}"]'
    for lane, (title, boxes) in enumerate(picture.lanes.items()):
        yield f"  subgraph cluster_{lane} {{"
        yield f'    graph [label="{_dot_text(title)}", style=filled, color="{_LANE}"]'
        for box in boxes:
            label = "\\n".join(map(_dot_text, _label(box)))
            gate = f', fillcolor="{_GATE_FILL}", color="{_GATE_LINE}", penwidth=2' * ("gate" in box.marks)
            yield f'    {box.id} [label="{label}"{gate}{", peripheries=2" * (len(box.members) > 1)}]'
        yield "  }"
    # A point between each two lanes, and invisible edges to it and from it, keep the lanes in order.
    for lane, (earlier, later) in enumerate(pairwise(picture.lanes.values())):
        yield f"  gap{lane} [shape=point, style=invis]"
        before, after = (" ".join(box.id for box in boxes) for boxes in (earlier, later))
        yield f"  {{{before}}} -> gap{lane} -> {{{after}}} [style=invis, weight=0]"
    yield from (f"  {tail} -> {head}" for tail, head in picture.arrows)
    for tail, head in picture.broken_arrows:
        yield f'  {tail} -> {head} [color="{_BROKEN_LINE}", style=dashed, constraint=false]'
    yield "}"


def _label(box: Box) -> list[str]:
    lines = [printable(line) for line in box.lines]
    if box.marks:
        lines.append(f"({', '.join(box.marks)})")
    return lines


def _mermaid_text(text: str) -> str:
    """Mermaid reads HTML and Markdown in a label, so all but the plainest characters become entities."""
    # Its parser finds `direction LR` even between quotes.
    plain = "-./,()" + " " * ("direction " not in text)
    return "".join(c if c.isalnum() or c in plain else f"#{ord(c)};" for c in text)


def _dot_text(text: str) -> str:
    """Graphviz also reads HTML's entities in a quoted label."""
    return text.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;")
