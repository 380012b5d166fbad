"""The words that the findings between Applications share."""

from collections.abc import Iterable, Sequence

from cmp.argocd.timeline import describe
from cmp.fleet.order.model import FleetFinding
from cmp.fleet.order.needs import Edge
from cmp.fleet.order.tree import ROOM_FOR_STEPS, Layout, Means, Node, Risk, next_of_their_steps
from cmp.model.finding import Code, Severity
from cmp.yamlio.manifest import Location

MOST_NAMES = 20


def finding(
    code: Code,
    message: str,
    remedy: str,
    *,
    at: Location,
    applications: Iterable[str],
    objects: Iterable[str] = (),
    edges: Sequence[Edge] = (),
    is_error: bool = False,
) -> FleetFinding:
    ends = (end for edge in edges for end in (edge.consumer, edge.provided))
    return FleetFinding(
        code.value,
        (Severity.ERROR if is_error else Severity.WARNING).value,
        message,
        *at,
        list(dict.fromkeys((*objects, *ends))),
        [edge.link for edge in edges],
        remedy,
        tuple(dict.fromkeys(applications)),
    )


def listed(names: Iterable[str]) -> str:
    """`a, b and c`."""
    distinct = list(dict.fromkeys(names))
    if len(distinct) > MOST_NAMES:
        distinct[MOST_NAMES:] = [f"{len(distinct) - MOST_NAMES} more"]
    return " and ".join(filter(None, (", ".join(distinct[:-1]), *distinct[-1:])))


def claim(edge: Edge) -> str:
    """`Widget/first of shop needs CustomResourceDefinition/widgets.example.com of operator`."""
    need, provider = edge.need, edge.provider
    consumer = f"{edge.consumer} of {need.member.id}" if need.requirement.evidence.item else need.member.id
    if provider.offer.item is None and not provider.offer.what:
        return f"{consumer} needs {provider.member.id}"
    return f"{consumer} needs {provider.what} of {provider.member.id}"


def position(node: Node, layout: Layout) -> str:
    """`wave 2` or `step 1`."""
    group = node.parent
    if group is None or group.means is Means.WAVES:
        return describe(layout[node])
    if group.means is Means.THEIR_STEPS:
        ahead = "a step ahead of your " if layout[node].wave % ROOM_FOR_STEPS else ""
        return f"{ahead}step {next_of_their_steps(layout[node].wave) + 1}"
    return f"step {layout[node].wave - min(layout[child].wave for child in group.children) + 1}"


def why_unsafe(risk: Risk) -> str:
    return f"{risk.member.id} is not safe to wait for: {risk.hazard.why}"
