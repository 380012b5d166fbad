"""Builds fleets and judgements as values, so that the reports are tested apart from rendering."""

from pathlib import Path

from cmp.check.outcome import Outcome
from cmp.fleet.model import BlindSpot, Fleet, Kind, Member, Origin, Producer, Sight
from cmp.fleet.order.model import AppDependency, FleetFinding, Judgement, Order, State
from cmp.model.records import Link, Record
from cmp.yamlio.manifest import Location


def member(name, *findings, kind=Kind.APPLICATION, **fields):
    origin = Origin(Producer.FILE, Location("apps.yaml", 3))
    manifest = {"spec": {"source": {"helm": {"values": "password: hunter2"}}}}
    seen = {"sight": Sight.SEEN, "outcome": Outcome(name, name, objects=2, findings=list(findings))}
    return Member(name, kind, name, "argocd", manifest, origin, **{"cluster": "prod", **seen, **fields})


def unseen(name, reason="its chart is not in the cache", remedy="drop --offline", sight=Sight.UNSEEN, **rest):
    spot = BlindSpot(reason, remedy, is_failure=sight is Sight.FAILED)
    return member(name, sight=sight, outcome=None, blind_spots=(spot,), **rest)


def link(file="widget.yaml"):
    return Link("Widget/w", "CRD/widgets", "crd", "A kind needs its CRD.", "Widget/w", "kind", file, 2)


def needs(consumer, provider, state=State.HOLDS):
    return AppDependency(provider, consumer, Order.EARLIER, True, state, link(), Location("crd.yaml", 1))


def warning(file="widget.yaml", message="the wave is odd"):
    return Record("malformed-wave", "warning", message, file, 7, ["Widget/w"], [], "write a number")


def out_of_order(consumer, provider, file="widget.yaml"):
    message = f"{consumer} may sync before {provider}"
    return FleetFinding(
        "app-order", "error", message, file, 2, [], [link(file)], "order it", (consumer, provider)
    )


def judged(members, dependencies=(), findings=(), unmet=(), stages=(), planned=()):
    fleet = Fleet(Path.cwd(), {found.id: found for found in members})
    stages = dict.fromkeys(fleet.members, 0) | dict(stages)
    return fleet, Judgement(
        list(findings), stages, list(dependencies), list(unmet), stages | dict(planned), frozenset(planned)
    )
