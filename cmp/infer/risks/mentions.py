"""A resource may wait for anything that it mentions, even where the word is probably no host name."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from cmp.fields import FieldPath, at, mapping, sequence, text
from cmp.infer.context import Context
from cmp.infer.finders.addresses import CONSUMING_RULES, used_stores
from cmp.infer.finders.claims import STORAGE_CLASS
from cmp.infer.hosts import words_in
from cmp.infer.pod_text import consumed_keys, stored_text, strings_in
from cmp.infer.public_hosts import publishers_by_host
from cmp.infer.selectors import ANY_NAMESPACE
from cmp.infer.stores import is_store_by_port_alone
from cmp.model.dependency import Rule
from cmp.model.graph import PossibleWait
from cmp.model.resource import VOLUME, Pod, Resource

MENTION = Rule("safety/mention", "A resource may wait for a workload whose name or Service it mentions.")
SAME_NAME = Rule("safety/same-name", "A field of a little-known kind may name this custom resource.")

_SERVER_KEYS = ("server", "source", "targetPortal", "endpoint")
_CONTAINER_TEXT = ("command", "args", "env", "startupProbe", "readinessProbe", "livenessProbe", "lifecycle")


def find_mentions(context: Context) -> None:
    if not any(dependency.prerequisite.is_active for dependency in context.graph.dependencies):
        # No workload will move.
        return
    mentions = _Mentions(context)
    stores = used_stores(context)
    for resource in context.graph.resources:
        if not resource.is_active or resource.traits.idle:
            continue
        # It may really be an application, which waits even for its own clients.
        is_doubtful_store = resource in stores and is_store_by_port_alone(resource)
        for path, candidates in mentions.of_workloads(resource):
            if candidates != [resource]:
                context.add_possible_wait(
                    resource, PossibleWait(MENTION, path, candidates, is_doubtful_store)
                )
        if resource.is_custom:
            for path, candidates in mentions.of_custom_resources(resource):
                context.add_possible_wait(resource, PossibleWait(SAME_NAME, path, candidates))


class _Mentions:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._workloads_in = cache(self._find_workloads)
        self._workloads_in_entries = cache(self._find_workloads_in_entries)
        self._servers_by_name = cache(self._servers_called)
        self._names = context.index.names("Service") | context.index.names("StatefulSet.apps")
        self._publishers = publishers_by_host(context.graph.resources)
        # Cloud resources name each other by plain names, which only some rules know of.
        self._custom: dict[str, list[Resource]] = defaultdict(list)
        self._little_known: dict[str, list[Resource]] = defaultdict(list)
        for resource in context.graph.resources:
            if resource.is_custom and resource.is_active:
                for name in {resource.name, text(resource.annotations, "crossplane.io/external-name")} - {""}:
                    self._custom[name].append(resource)
                    if not resource.is_fully_known:
                        self._little_known[name].append(resource)

    def of_workloads(self, resource: Resource) -> Iterator[tuple[FieldPath, list[Resource]]]:
        context, namespace = self._context, resource.namespace
        if resource.is_custom and self._names:
            # A custom resource is full of names, so there a word has to stand as a host name.
            for path, key, value in strings_in(resource.body.get("spec"), ("spec",)):
                for service in context.services_at(context.hosts.find(key, value), namespace):
                    yield path, context.servers(service)
        for pod in resource.pods:
            containers = [*sequence(pod.spec, "initContainers"), *sequence(pod.spec, "containers")]
            texts = [one[key] for one in map(mapping, containers) for key in _CONTAINER_TEXT if key in one]
            texts.append(mapping(at(resource.body, pod.path[:-1]), "metadata", "annotations"))
            texts += _hosts_of_images_and_volumes(pod, containers)
            yield pod.path, self._workloads_in(_joined(texts), namespace)
        for use in context.dependencies_of.get(resource, ()):
            if use.rule.id in CONSUMING_RULES and not use.provided_by:
                keys = consumed_keys(resource, use.path)
                yield use.path, self._workloads_in_entries(use.prerequisite, keys, namespace)
            elif use.prerequisite.type in (VOLUME, STORAGE_CLASS):
                settings = [mapping(use.prerequisite.body, key) for key in ("spec", "parameters")]
                servers = (value for _, key, value in strings_in(settings) if key in _SERVER_KEYS)
                yield use.path, self._workloads_in(" ".join(servers), namespace)

    def of_custom_resources(self, resource: Resource) -> Iterator[tuple[FieldPath, list[Resource]]]:
        by_name = self._little_known if resource.is_fully_known else self._custom
        for path, _, value in strings_in(resource.body.get("spec"), ("spec",)) if by_name else ():
            # A cloud's identifier, such as an ARN, ends with the name.
            name = value.replace(":", "/").rpartition("/")[2]
            if name in by_name and by_name[name] != [resource]:
                yield path, by_name[name]

    def _find_workloads_in_entries(
        self, source: Resource, keys: tuple[str, ...] | None, namespace: str
    ) -> list[Resource]:
        entries = stored_text(source)
        return self._find_workloads(" ".join(entries.get(key, "") for key in keys or entries), namespace)

    def _find_workloads(self, value: str, namespace: str) -> list[Resource]:
        words = words_in(value.lower())
        names = sorted({name for word in words for name in _names_in(word)} & self._names)
        servers = [server for name in names for server in self._servers_by_name(name, namespace)]
        routes = [
            route for host in sorted(self._publishers.keys() & words) for route in self._publishers[host]
        ]
        return list(dict.fromkeys(servers + routes))

    def _servers_called(self, name: str, namespace: str) -> list[Resource]:
        context = self._context
        services = context.resolve("Service", namespace, name)
        if not services and len(elsewhere := context.resolve("Service", ANY_NAMESPACE, name)) == 1:
            services = elsewhere
        servers = [server for service in services for server in context.servers(service)]
        return servers or context.index.find("StatefulSet.apps", namespace, name)


def _joined(values: list[object]) -> str:
    """The strings at any depth, but for the names of the Secrets and ConfigMaps that variables come from."""
    pending, found = list(values), []
    for value in pending:
        if isinstance(value, str):
            found.append(value)
        elif isinstance(value, list):
            pending += value
        elif isinstance(value, dict):
            pending += [item for key, item in value.items() if key != "valueFrom"]
    return " ".join(found)


def _hosts_of_images_and_volumes(pod: Pod, containers: list[object]) -> list[str]:
    """The kubelet may pull from a registry in the app, or mount a share of its file server."""
    registries = (text(container, "image").rpartition("/")[0].partition("/")[0] for container in containers)
    servers = (text(volume, "nfs", "server") for volume in sequence(pod.spec, "volumes"))
    return [host for host in (*registries, *servers) if "." in host]


def _names_in(word: str) -> Iterator[str]:
    """A Service, a pod under one, or the variable that Kubernetes sets for one."""
    for label in word.split(".", 2)[:2]:
        yield label
        yield label.rstrip("0123456789").rstrip("-")
    if word.endswith("_service_host"):
        yield word.removesuffix("_service_host").replace("_", "-")
