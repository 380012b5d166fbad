"""A plan as JSON. The keys are released, so they keep their older words: `objects`, `edges`, `gave_way`."""

from dataclasses import asdict

from cmp.fields import Json
from cmp.model.dependency import Dependency
from cmp.model.records import link_of
from cmp.model.resource import Resource
from cmp.model.step import Step
from cmp.report.plan_view import PlanView


def overview_data(view: PlanView) -> Json:
    return {
        "waves": [_wave(view, step) for step in view.waves],
        "objects": [_resource(view, resource) for resource in view.graph.resources],
        "outside": [view.names[resource] for resource in view.graph.outside],
        "unknown_kinds": [{"kind": kind, "objects": names} for kind, names in view.unknown_kinds().items()],
    }


def graph_data(view: PlanView) -> Json:
    return overview_data(view) | {"edges": [_dependency(view, found) for found in view.dependencies]}


def chains_data(view: PlanView, resources: list[Resource]) -> Json:
    """Each resource with the others that fix its wave."""
    chains = [
        [_resource(view, link) for link in view.chain(resource)]
        for resource in resources
        if resource in view.plan.steps
    ]
    return {
        "objects": [first | {"chain": rest} for first, *rest in chains],
        "outside": [view.names[resource] for resource in resources if resource not in view.plan.steps],
    }


def _wave(view: PlanView, step: Step) -> Json:
    return {
        **_step(step),
        "gates": [view.names[resource] for resource in view.waves[step] if view.is_gate(resource)],
        "objects": [view.names[resource] for resource in view.waves[step]],
    }


def _resource(view: PlanView, resource: Resource) -> Json:
    before = view.moved_from(resource)
    return {
        "id": view.names[resource],
        "group": resource.group,
        "kind": resource.kind,
        "namespace": resource.namespace,
        "name": resource.name,
        **resource.locate()._asdict(),
        **_step(view.timeline.steps[resource]),
        "moved_from": before and _step(before),
        "marks": view.marks(resource),
        "edits": view.plan.edits.get(resource, {}),
        "reason": _reason(view, resource),
        "gave_way": [
            {"text": text, "edge": _dependency(view, found)} for text, found in view.dropped(resource)
        ],
    }


def _reason(view: PlanView, resource: Resource) -> Json:
    reason, neighbour = view.plan.reasons[resource], view.neighbour(resource)
    return {
        "cause": reason.cause.keyword,
        "text": view.reason(resource),
        "object": neighbour and view.names[neighbour],
        "edge": reason.dependency and _dependency(view, reason.dependency),
    }


def _dependency(view: PlanView, dependency: Dependency) -> Json:
    return asdict(link_of(dependency)) | {
        "consumer": view.names[dependency.consumer],
        "prerequisite": view.names[dependency.prerequisite],
        "holder": view.names[dependency.holder],
        "provided_by": dependency.provided_by and dependency.provided_by.id,
        "relation": dependency.relation.value,
        "strength": dependency.strength.keyword,
    }


def _step(step: Step) -> Json:
    return {"phase": step.phase.name, "wave": step.wave}
