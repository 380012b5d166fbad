"""The Services and public hosts outside an app that its pods and resources name."""

import re
from collections.abc import Iterator
from functools import cache

from cmp.fields import FieldPath
from cmp.fleet.order.summary.facts import Facts
from cmp.fleet.order.summary.requirements import failure_without_store
from cmp.fleet.order.summary.values import PUBLIC_HOST, Effect, Key, Likelihood, Requirement
from cmp.infer.hosts import HostFinder
from cmp.infer.pod_text import consumed_keys, stored_text, written_text
from cmp.infer.public_hosts import publishers_by_host
from cmp.model.dependency import Rule
from cmp.model.resource import Resource

CALL = Rule(
    "fleet/address-of-app", "A pod may wait for a Service or a host that it is given, above all a data store."
)

# A text that names more is a directory or a dashboard, and says little about its reader.
_MOST_HOSTS = 32
_LONGEST_TEXT = 20_000
_HOST_OF_URL = re.compile(r"https?://([a-z0-9-]{1,63}\.[a-z0-9.-]{1,253})")


class _EveryName(frozenset[str]):
    """Which Services the other apps have is not known here, so any name may be one."""

    def __contains__(self, _name: object) -> bool:
        return True


def call_requirements(facts: Facts) -> Iterator[Requirement]:
    finder, own_hosts = HostFinder(_EveryName()), publishers_by_host(facts.resources)

    @cache
    def services(setting: str, value: str, namespace: str) -> list[Key]:
        if len(value) > _LONGEST_TEXT:
            value = "\n".join(line for line in value.splitlines() if ".svc" in line)
        keys = [
            Key("Service", host.namespace or namespace, host.service) for host in finder.find(setting, value)
        ]
        if len(keys) > _MOST_HOSTS:
            keys = [key for key in keys if f"{key.name}.{key.namespace}.svc" in value][:_MOST_HOSTS]
        hosts = sorted(set(_HOST_OF_URL.findall(value.lower())) - own_hosts.keys())
        public = [Key(PUBLIC_HOST, "", host) for host in hosts if len(hosts) <= _MOST_HOSTS]
        return [key for key in keys if not facts.has(key)] + public

    for resource, path, setting, value in _pod_texts(facts):
        for key in services(setting, value, resource.namespace):
            yield Requirement(
                (key,),
                Effect.UNHEALTHY,
                Likelihood.LIKELY if "initContainers" in path else Likelihood.POSSIBLE,
                CALL,
                facts.evidence(resource, path),
                fails_without_store=failure_without_store(resource),
            )
    for resource in facts.resources:
        likelihood = min(facts.holds_up_the_app(resource), Likelihood.LIKELY)
        for rule, path, address in facts.references(resource) if resource.is_custom else ():
            if rule.by == "address" and isinstance(address, str):
                for key in services("host", address, resource.namespace or facts.context.destination):
                    yield Requirement(
                        (key,), Effect.UNHEALTHY, likelihood, rule.rule, facts.evidence(resource, path)
                    )


def _pod_texts(facts: Facts) -> Iterator[tuple[Resource, FieldPath, str, str]]:
    """What each pod is given: its variables and commands, and the ConfigMaps and Secrets that it reads."""
    for resource in facts.resources:
        for pod in resource.pods if resource.runs_pods else ():
            yield from ((resource, *text) for text in written_text(pod))
    stored = cache(stored_text)
    for dependency in facts.graph.dependencies:
        reader, source = dependency.consumer, dependency.prerequisite
        if dependency.rule.id in ("pod/config-map", "pod/secret") and reader.runs_pods:
            entries = {} if dependency.provided_by else stored(source)
            for name in consumed_keys(reader, dependency.path) or entries:
                yield reader, dependency.path, name, entries.get(name, "")
