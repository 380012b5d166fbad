"""Finds the edges that a sync would break, and tells those that stop it from those that it survives."""

from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import replace

from cmp._argo import WAVE, place_in_wave
from cmp._findings import Code, Finding, Severity, location_of
from cmp._infer.model import Binding, Edge, Graph, Node
from cmp._infer.webhooks import INJECTION
from cmp._inspect.naming import first_of
from cmp._inspect.timeline import Timeline, describe
from cmp._plan.cycles import declared_cycles
from cmp._plan.demands import is_lifted, need_gap
from cmp._plan.interception import is_refusal
from cmp._plan.messages import order_finding, phase_finding
from cmp._rules.model import Relation, Strength


def order_findings(graph: Graph, timeline: Timeline) -> list[Finding]:
    cycles = declared_cycles(graph)
    # No order mends a cycle, so its edges are not reported one by one.
    cyclic = {node for cycle in cycles for node in cycle.nodes}
    edges = [
        edge
        for edge in graph.edges
        if not is_lifted(edge)
        and not (edge.declared and edge.consumer in cyclic and edge.prerequisite in cyclic)
        and _is_in_force(edge, timeline)
    ]
    needs = [edge for edge in edges if _is_need(edge)]
    return [
        *cycles,
        *_broken_needs(needs, timeline),
        *_early_claims(graph, timeline),
        *_risks(edges, timeline),
    ]


def _is_need(edge: Edge) -> bool:
    return is_refusal(edge) or (edge.strength is Strength.NEED and edge.rule is not INJECTION)


def _is_refused(need: Edge) -> bool:
    """Whether its consumer fails at once, rather than waiting. A controller retries a refused pod."""
    is_retried = bool(need.consumer.pods) and need.consumer.type != "Pod"
    is_checked_at_once = need.relation is Relation.PRECEDES and not is_retried
    return need.relation is Relation.READY or need.via is not None or is_checked_at_once


def _is_in_force(edge: Edge, timeline: Timeline) -> bool:
    """A webhook refuses nothing until its configuration has been applied."""
    if edge.via is None or edge.rule is INJECTION:
        return True
    webhook, consumer = (
        (timeline.steps[node], place_in_wave(node.kind, node.name)) for node in (edge.via, edge.consumer)
    )
    return webhook < consumer


def _is_broken(edge: Edge, gap: int, timeline: Timeline) -> bool:
    first, second = timeline.steps[edge.prerequisite], timeline.steps[edge.consumer]
    return first > second or (first == second and gap > 0)


def _broken_needs(needs: list[Edge], timeline: Timeline) -> Iterator[Finding]:
    waiters: dict[Node, list[Edge]] = {}
    for edge in needs:
        if edge.relation in (Relation.AWAITED, Relation.READY):
            waiters.setdefault(edge.prerequisite, []).append(edge)
    found: dict[tuple[Node, Node], Finding] = {}
    for edge in needs:
        pair = edge.consumer, edge.prerequisite
        is_known = pair in found and found[pair].severity is Severity.ERROR
        if is_known or not _is_broken(edge, need_gap(edge) if _is_refused(edge) else 0, timeline):
            continue
        if chain := _fatal_chain(edge, waiters, timeline):
            found[pair] = _finding(chain, timeline, Severity.ERROR)
        elif edge.consumer.is_custom and pair not in found:
            # Argo CD's own checks let it pass, but a cluster may have more in argocd-cm.
            finding = _finding([edge], timeline, Severity.WARNING)
            proviso = f"the sync goes on unless you give {edge.consumer.kind} a health check"
            found[pair] = replace(finding, message=f"{finding.message}; {proviso}")
    yield from found.values()


def _fatal_chain(broken: Edge, waiters: Mapping[Node, list[Edge]], timeline: Timeline) -> list[Edge]:
    """The edges from what stops the sync down to the broken need; none if everything merely waits."""
    if _is_refused(broken):
        return [broken]
    arrival = timeline.steps[broken.prerequisite]
    pending, seen = deque([[broken]]), {broken.consumer}
    while pending:
        chain = pending.popleft()
        stuck = chain[0].consumer
        if timeline.steps[stuck] < arrival and (
            stuck in timeline.gates or chain[0].relation is Relation.READY
        ):
            return chain
        for edge in waiters.get(stuck, ()):
            if edge.consumer not in seen:
                seen.add(edge.consumer)
                pending.append([edge, *chain])
    return []


def _finding(chain: list[Edge], timeline: Timeline, severity: Severity) -> Finding:
    steps, broken = timeline.steps, chain[-1]
    if steps[broken.prerequisite].phase > steps[broken.consumer].phase:
        return replace(phase_finding(broken, steps, severity), chain=tuple(chain))
    return order_finding(chain, steps, severity)


def _early_claims(graph: Graph, timeline: Timeline) -> Iterator[Finding]:
    for claim, (binding, mounts) in graph.claims.items():
        if binding is Binding.AT_ONCE or not mounts or claim not in timeline.gates:
            continue
        first = min(mounts, key=lambda edge: timeline.steps[edge.consumer])
        early, late = timeline.steps[claim], timeline.steps[first.consumer]
        if early >= late:
            continue
        is_certain = binding is Binding.WITH_FIRST_POD
        yield Finding(
            Code.CLAIM_ORDER,
            Severity.ERROR if is_certain else Severity.WARNING,
            f"{claim.ref} ({describe(early)}) is awaited before {first.consumer.ref} ({describe(late)}), "
            f"its first pod; the sync hangs {'since' if is_certain else 'if'} its class binds on first use",
            claim.locate(("metadata", "annotations", WAVE)),
            "put the claim in the phase and wave of that pod",
            (claim, first.consumer),
            (first,),
        )


def _risks(edges: list[Edge], timeline: Timeline) -> Iterator[Finding]:
    """Broken edges that harm without failing the sync, or that are only probable. One finding a cause."""
    risks: dict[Node, list[Edge]] = {}
    for edge in edges:
        # An injection of lesser strength is from a webhook that only validates, or that has conditions.
        is_risk = edge.strength is (Strength.NEED if edge.rule is INJECTION else Strength.WANT)
        if is_risk and edge.relation is Relation.READY and _is_broken(edge, 1, timeline):
            risks.setdefault(edge.via or edge.prerequisite, []).append(edge)
    for broken in risks.values():
        first, consumers = broken[0], list(dict.fromkeys(edge.consumer for edge in broken))
        if first.rule is INJECTION:
            code, harm = Code.MISSED_INJECTOR, "the pods would run without what it injects"
        else:
            code, harm = Code.PROBABLE_ORDER, "a Job fails while its data store is down"
        remedy = f"give {first.prerequisite.ref} an earlier wave, or let the plugin order the app"
        if timeline.steps[first.consumer].phase < timeline.steps[first.prerequisite].phase:
            remedy = "no wave helps across phases: make the hook a Sync hook, or set hooks to inline"
        message = f"{first_of(consumers)} may start before {first.prerequisite.ref} is ready; {harm}"
        nodes = (*consumers, first.prerequisite)
        yield Finding(code, Severity.WARNING, message, location_of(first), remedy, nodes, (first,))
