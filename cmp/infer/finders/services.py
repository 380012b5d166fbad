"""Ties each Service to the workloads that it selects, or that its external name leads to."""

from collections.abc import Hashable

from cmp.fields import labels, text
from cmp.infer.context import Context
from cmp.infer.selectors import parse_selector
from cmp.model.dependency import Dependency, Relation, Rule, Strength
from cmp.model.resource import Resource, Role
from cmp.rules.catalogue import POD_SPEC

SELECTOR = Rule("service/selector", "A workload is reached through the Services that select it.")
BALANCED = Rule("service/load-balancer", "A load balancer has nothing to serve until its pods exist.")


_PATH = ("spec", "selector")
_POD_NAME = "statefulset.kubernetes.io/pod-name"
# Controllers add these to the pods, so no template has them.
_ADDED_LABELS = (
    _POD_NAME,
    "apps.kubernetes.io/pod-index",
    "controller-revision-hash",
    "rollouts-pod-template-hash",
)


def link_services(context: Context) -> None:
    by_selector: dict[Hashable, tuple[list[Resource], list[Resource]]] = {}
    for service in context.index.of("Service"):
        key = service.namespace, *labels(service.body, *_PATH).items()
        if key not in by_selector:
            selected = _backends(context, service)
            by_selector[key] = selected, list(context.stand_in(selected))
        selected, context.backends[service] = by_selector[key]
        if service.traits.role is Role.FOLLOWER:
            selected = context.backends[service]
        elif context.joins_its_like(service, key, len(selected)):
            continue
        for backend in selected:
            if service.traits.role is Role.FOLLOWER:
                context.add(
                    Dependency(backend, service, Relation.FOLLOWED, Strength.HINT, BALANCED, service, _PATH)
                )
            else:
                context.add(
                    Dependency(service, backend, Relation.SUPPORTS, Strength.HINT, SELECTOR, service, _PATH)
                )
    for service in context.index.of("Service"):
        if alias := text(service.body, "spec", "externalName"):
            hosts = (host for host in context.hosts.find("host", alias) if host.namespace)
            targets = context.services_at(hosts, service.namespace)
            context.backends[service] = [server for target in targets for server in context.servers(target)]


def _backends(context: Context, service: Resource) -> list[Resource]:
    wanted = labels(service.body, *_PATH)
    selector = parse_selector({key: value for key, value in wanted.items() if key not in _ADDED_LABELS})
    if _POD_NAME in wanted:
        return context.index.find("StatefulSet.apps", service.namespace, wanted[_POD_NAME].rpartition("-")[0])
    selected = context.index.select(POD_SPEC, service.namespace, selector) if selector else []
    # Charts often give a Job the labels of the server beside it.
    return [resource for resource in selected if not resource.is_job]
