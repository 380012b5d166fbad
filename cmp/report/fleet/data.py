"""A fleet as JSON. It holds no manifest: an Application's may have credentials among its values."""

from dataclasses import asdict

from cmp.fields import Json
from cmp.fleet.model import Fleet, Kind, Member
from cmp.fleet.order.model import AppDependency, Judgement
from cmp.model.finding import Severity
from cmp.report.fleet.findings import Gathered, gather
from cmp.report.fleet.sight import sight_counts


def check_data(fleet: Fleet, judgement: Judgement) -> Json:
    findings = gather(fleet, judgement)
    return {
        **_members(fleet, judgement),
        "findings": [*map(finding_data, findings)],
        "totals": totals(fleet, findings),
    }


def order_data(fleet: Fleet, judgement: Judgement) -> Json:
    return {
        **_members(fleet, judgement),
        "dependencies": [*map(_dependency, judgement.dependencies)],
        "unmet": [*map(asdict, judgement.unmet)],
        "health_checks": sorted(fleet.health_checks),
    }


def finding_data(gathered: Gathered) -> Json:
    return asdict(gathered.finding) | {
        "applications": [member.id for member in gathered.members],
        "provider": gathered.provider and gathered.provider.id,
    }


def totals(fleet: Fleet, findings: list[Gathered]) -> Json:
    outcomes = [member.outcome for member in fleet.members.values() if member.outcome]
    severities = [gathered.finding.severity for gathered in findings]
    return {
        "applications": _by_sight(fleet, Kind.APPLICATION),
        "application_sets": _by_sight(fleet, Kind.SET),
        "objects": sum(outcome.objects for outcome in outcomes),
        "errors": severities.count(Severity.ERROR.value),
        "warnings": severities.count(Severity.WARNING.value),
        "silenced": sum(outcome.silenced for outcome in outcomes),
        "accepted": fleet.accepted,
    }


def _by_sight(fleet: Fleet, kind: Kind) -> Json:
    counts = sight_counts(fleet, kind)
    return {"total": sum(counts.values())} | {sight.name.lower(): count for sight, count in counts.items()}


def _members(fleet: Fleet, judgement: Judgement) -> Json:
    return {
        key: [_member(member, judgement) for member in fleet.members.values() if member.kind is kind]
        for key, kind in (("applications", Kind.APPLICATION), ("application_sets", Kind.SET))
    }


def _member(member: Member, judgement: Judgement) -> Json:
    return {
        "id": member.id,
        "name": member.name,
        "stage": judgement.stages[member.id],
        "planned_stage": judgement.planned_stages[member.id],
        "is_moved": member.id in judgement.moved,
        "parent": member.parent,
        "wave": member.step.wave,
        "cluster": member.cluster,
        "destination_namespace": member.destination_namespace,
        **member.origin.location._asdict(),
        "objects": member.outcome.objects if member.outcome else 0,
        "sight": member.sight.value,
        "blind_spots": [
            {"reason": spot.reason, "remedy": spot.remedy, "is_failure": spot.is_failure}
            for spot in member.blind_spots
        ],
    }


def _dependency(dependency: AppDependency) -> Json:
    return {
        "consumer": dependency.consumer,
        "provider": dependency.provider,
        "order": dependency.order.value,
        "is_required": dependency.is_required,
        "state": dependency.state.value,
        "dropped_because": dependency.dropped_because,
        "link": asdict(dependency.link),
        "provided_at": dependency.provided_at._asdict(),
    }
