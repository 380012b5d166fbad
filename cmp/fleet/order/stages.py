"""Counts, for each member, the longest chain of Applications that it waits for."""

from itertools import groupby

from cmp.fleet.order.tree import Layout, Node, Tree


def stages_of(tree: Tree, layout: Layout) -> dict[str, int]:
    """A parent does not count: its children start while it is syncing."""
    stages: dict[str, int] = {}

    def visit(node: Node, stage: int) -> int:
        """Gives the stage of something that waits for this node."""
        end = start = stage
        ordered = sorted(node.children, key=layout.__getitem__)
        for _, wave in groupby(ordered, layout.__getitem__):
            start = end = max(visit(child, start) for child in wave)
        if node.member is None or node.item:
            return end
        stages[node.member.id] = stage
        return end if node.member.is_set else max(end, stage + 1)

    visit(tree.top, 0)
    return {member: stages[member] for member in tree.fleet.members}
