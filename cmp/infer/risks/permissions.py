"""Waits that RBAC shows: a server that may read what points at it, and a Job that may update a resource."""

from collections import defaultdict
from functools import cache

from cmp.argocd.health import has_health_check
from cmp.fields import dig, sequence
from cmp.infer.context import Context
from cmp.infer.pod_text import command_of
from cmp.infer.resources import plural_of
from cmp.infer.rights import READ, UPDATE, Rights
from cmp.model.dependency import Rule
from cmp.model.graph import PossibleWait
from cmp.model.resource import Resource, Role

OWN_ADDRESS = Rule("safety/own-address", "A server may wait for the address of its own load balancer.")
OWN_API = Rule("safety/own-api-service", "A server may exit at start-up if its APIService is missing.")
UPDATING_JOB = Rule(
    "safety/updating-job", "A resource may wait for a Job that may update it, as to approve it."
)


def find_waits_by_permission(context: Context, rights: Rights) -> None:
    _find_load_balancers(context, rights)
    _find_api_services(context, rights)
    if any(resource.is_job for resource in context.graph.resources):
        _find_updating_jobs(context, rights)


def _find_load_balancers(context: Context, rights: Rights) -> None:
    readers = cache(lambda namespace: set(rights.allowed(READ, "", "services", namespace)))
    balancers: dict[Resource, list[Resource]] = defaultdict(list)
    for service, backends in context.backends.items():
        for backend in backends if service.traits.role is Role.FOLLOWER else ():
            if backend in readers(service.namespace):
                balancers[backend].append(service)
    for server, services in balancers.items():
        context.add_possible_wait(
            server, PossibleWait(OWN_ADDRESS, ("spec",), services, _looks_up_address(server))
        )


def _looks_up_address(server: Resource) -> bool:
    """An Ingress controller reads its address too, but is ready without one. Some clusters give none."""
    commands = (command_of(one) for pod in server.pods for one in sequence(pod.spec, "initContainers"))
    return any(word in command for command in commands for word in ("loadbalancer", "discovery", "external"))


def _find_api_services(context: Context, rights: Rights) -> None:
    readers = set(rights.allowed(READ, "apiregistration.k8s.io", "apiservices", ""))
    for api_service in context.index.of("APIService.apiregistration.k8s.io"):
        for server in context.endpoint(dig(api_service.body, "spec", "service")).servers:
            if server in readers:
                context.add_possible_wait(
                    server, PossibleWait(OWN_API, ("spec",), [api_service], is_specific=True)
                )


def _find_updating_jobs(context: Context, rights: Rights) -> None:
    @cache
    def jobs(
        group: str, plural: str, namespace: str, is_custom: bool
    ) -> tuple[list[Resource], list[Resource]]:
        """Those whose roles name the kind, or another of its product; and those with wildcards."""
        plurals = rights.written_in(group) if is_custom else [plural]
        grants = (grant for name in plurals for grant in rights.granted(UPDATE, group, name, namespace))
        named = {grant.workload: None for grant in grants if grant.workload.is_job}
        allowed = rights.allowed(UPDATE, group, plural, namespace)
        return list(named), [one for one in allowed if one.is_job and one not in named]

    for resource in context.graph.resources:
        if resource.is_active and not resource.is_job and has_health_check(resource):
            named, by_wildcard = jobs(
                resource.group, plural_of(resource), resource.namespace, resource.is_custom
            )
            context.add_possible_wait(
                resource, PossibleWait(UPDATING_JOB, ("kind",), named, is_specific=True)
            )
            context.add_possible_wait(resource, PossibleWait(UPDATING_JOB, ("kind",), by_wildcard))
