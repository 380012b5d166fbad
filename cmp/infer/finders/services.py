"""Ties each Service to the workloads that it selects, or that its external name leads to."""

from cmp.fields import labels, text
from cmp.infer.context import Context
from cmp.infer.selectors import parse_selector
from cmp.model.dependency import Dependency, Relation, Rule, Strength
from cmp.model.resource import Role
from cmp.rules.catalogue import POD_SPEC

SELECTOR = Rule("service/selector", "A workload is reached through the Services that select it.")
BALANCED = Rule("service/load-balancer", "A load balancer has nothing to serve until its pods exist.")


def link_services(context: Context) -> None:
    path = ("spec", "selector")
    for service in context.index.of("Service"):
        selector = parse_selector(labels(service.body, *path))
        selected = context.index.select(POD_SPEC, service.namespace, selector) if selector else []
        # Charts often give a Job the labels of the server beside it.
        backends = [resource for resource in selected if resource.traits.role is not Role.JOB]
        context.backends[service] = backends
        for backend in backends:
            if service.is_active:
                context.add(
                    Dependency(backend, service, Relation.FOLLOWED, Strength.HINT, BALANCED, service, path)
                )
            else:
                context.add(
                    Dependency(service, backend, Relation.SUPPORTS, Strength.HINT, SELECTOR, service, path)
                )
    for service in context.index.of("Service"):
        if alias := text(service.body, "spec", "externalName"):
            hosts = (host for host in context.hosts.find("host", alias) if host.namespace)
            targets = context.services_at(hosts, service.namespace)
            context.backends[service] = [server for target in targets for server in context.servers(target)]
