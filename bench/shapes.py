"""Apps of any size, in the shapes that would make a pairwise scan or a recursion show.

The text of each grows in step with its size, so its cost should too.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from resources import (
    DEPENDS_ON,
    HOOK,
    RBAC,
    WAVE,
    Json,
    annotated,
    binding,
    calling,
    cluster_role,
    configuration,
    database,
    definition,
    reading,
    resource,
    service,
    webhook,
    with_metadata,
    workload,
)

Resources = Iterator[Json]


class Shape(NamedTuple):
    title: str
    build: Callable[[int], Resources]
    # The larger of the two sizes at which it is run, in resources.
    size: int = 5_000
    flags: tuple[str, ...] = ()


def one_namespace(size: int) -> Resources:
    for at in range(size // 5):
        yield resource("v1", "ConfigMap", f"app-{at}", data={"STORE": f"db-{at}:5432"})
        yield from (workload(f"app-{at}", **reading(f"app-{at}")), service(f"app-{at}"))
        yield from database(f"db-{at}")


def selectors(size: int) -> Resources:
    for at in range(size // 2):
        yield from (workload(f"app-{at}", **calling(f"http://app-{at + 1}")), service(f"app-{at}"))


def ring(size: int) -> Resources:
    count = size // 2
    for at in range(count):
        yield from (workload(f"app-{at}", **calling(f"http://app-{(at + 1) % count}")), service(f"app-{at}"))


def shared_config_map(size: int) -> Resources:
    yield resource("v1", "ConfigMap", "all", data={f"KEY_{at}": f"value {at}" for at in range(size)})
    yield from (workload(f"app-{at}", **reading("all")) for at in range(size))


def shared_addresses(size: int) -> Resources:
    count = size // 3
    yield resource("v1", "ConfigMap", "all", data={f"DB_{at}": f"db-{at}:5432" for at in range(count)})
    for at in range(count):
        yield from (workload(f"app-{at}", **reading("all")), *database(f"db-{at}"))


def one_release(size: int) -> Resources:
    labels = {"app.kubernetes.io/instance": "shop", "app.kubernetes.io/part-of": "shop"}
    return (with_metadata(each, labels=labels) for each in one_namespace(size))


def declared_chain(size: int) -> Resources:
    for at in range(size):
        yield annotated(workload(f"app-{at}"), DEPENDS_ON, f"apps/Deployment/app-{at - 1}")


def conflicting_pins(size: int) -> Resources:
    for at in range(size // 2):
        yield annotated(resource("v1", "ConfigMap", f"app-{at}"), WAVE, str(at + 1))
        yield annotated(workload(f"app-{at}", **reading(f"app-{at}")), WAVE, str(at))


def wildcard_webhook(size: int) -> Resources:
    yield from (configuration("all", [webhook("hook", "*", "*")]), workload("hook"), service("hook"))
    yield from one_namespace(size)


def _operator(name: str, namespace: str, widgets: int) -> Resources:
    group = f"{name}.example.com"
    yield from (definition(group), configuration(name, [webhook(name, group, "widgets", namespace)]))
    parts = [workload(name, account=name), resource("v1", "ServiceAccount", name), service(name)]
    parts += (resource(f"{group}/v1", "Widget", f"widget-{at}") for at in range(widgets))
    yield from (with_metadata(part, namespace=namespace) for part in parts)


def foreign_namespace(size: int) -> Resources:
    for name in ("first", "second"):
        yield from _operator(name, "elsewhere", size // 2)


def many_operators(size: int) -> Resources:
    for at in range(size // 10):
        yield from _operator(f"operator-{at}", "demo", 5)


def many_webhooks(size: int) -> Resources:
    yield from (workload("hook"), service("hook"))
    for at in range(size // 2):
        yield from (
            configuration(f"policy-{at}", [webhook("hook", "apps", "deployments")]),
            workload(f"app-{at}"),
        )


def many_injectors(size: int) -> Resources:
    for at in range(size // 4):
        hook = webhook(f"hook-{at}", "", "pods", objectSelector={"matchLabels": {"app": f"app-{at}"}})
        yield configuration(f"hook-{at}", [hook], "Mutating")
        yield from (workload(f"hook-{at}"), service(f"hook-{at}"), workload(f"app-{at}"))


def store_contents(size: int) -> Resources:
    version = "kafka.strimzi.io/v1beta2"
    yield resource(version, "Kafka", "events")
    for at in range(size // 2):
        topic = resource(version, "KafkaTopic", f"topic-{at}")
        yield with_metadata(topic, labels={"strimzi.io/cluster": "events"})
        yield workload(f"app-{at}", **calling("events-kafka-bootstrap:9092"))


def aggregated_roles(size: int) -> Resources:
    """Each account is bound to a role of its own, and each of those gathers the same parts."""
    rule = {"clusterRoleSelectors": [{"matchLabels": {"aggregate": "true"}}]}
    for at in range(size // 5):
        name = f"app-{at}"
        part = cluster_role(f"part-{at}", f"group-{at}.example.com", "widgets")
        yield with_metadata(part, labels={"aggregate": "true"})
        yield resource(f"{RBAC}/v1", "ClusterRole", name, aggregationRule=rule)
        yield from (
            binding(name, name, name),
            resource("v1", "ServiceAccount", name),
            workload(name, account=name),
        )


def shared_account(size: int) -> Resources:
    yield resource("v1", "ServiceAccount", "all")
    for at in range(size // 3):
        name = f"app-{at}"
        yield from (
            cluster_role(name, "", "secrets"),
            binding(name, name, "all"),
            workload(name, account="all"),
        )


def inlined_hooks(size: int) -> Resources:
    yield resource("v1", "ConfigMap", "all")
    for at in range(size // 2):
        hook = annotated(workload(f"job-{at}", "Job", **reading("all")), HOOK, "PreSync")
        yield from (annotated(hook, WAVE, str(at % 2)), workload(f"app-{at}"))


def unmet_requirements(size: int) -> Resources:
    """Each database must move, and lacks a Secret that any of the Jobs might create."""
    for at in range(size // 3):
        yield workload(f"db-{at}", **reading(f"login-{at}", "secretRef"))
        yield annotated(workload(f"app-{at}"), DEPENDS_ON, f"apps/Deployment/db-{at}")
        yield workload(f"job-{at}", "Job", account="setup")


SHAPES = {
    shape.build.__name__.replace("_", "-"): shape
    for shape in (
        Shape("Everything in one namespace", one_namespace),
        Shape("Everything in one Helm release", one_release),
        Shape("A chain of Services", selectors),
        Shape("A ring of Services", ring),
        Shape("One ConfigMap for all", shared_config_map),
        Shape("One ConfigMap with every address", shared_addresses),
        Shape("A chain of declared dependencies", declared_chain, 2_000),
        Shape("Pins that all conflict", conflicting_pins),
        Shape("A wildcard webhook", wildcard_webhook),
        Shape("Many webhooks on one kind", many_webhooks),
        Shape("Many injectors", many_injectors),
        Shape("Many operators", many_operators),
        Shape("Two operators outside the destination", foreign_namespace),
        Shape("Topics and their clients", store_contents),
        Shape("Aggregated roles", aggregated_roles),
        Shape("One account with many bindings", shared_account),
        Shape("Inlined hooks and workloads", inlined_hooks, flags=("--hooks=inline",)),
        Shape("Unmet requirements and their possible providers", unmet_requirements),
    )
}
