"""Apps of any size, in the shapes that would make a pairwise scan or a recursion show."""

from collections.abc import Callable, Iterator
from typing import Any

Objects = Iterator[dict[str, Any]]


def _object(version: str, kind: str, name: str, after: str = "", **fields: Any) -> dict[str, Any]:
    notes = {"annotations": {"config.kubernetes.io/depends-on": after}} if after else {}
    return {"apiVersion": version, "kind": kind, "metadata": {"name": name, **notes}, **fields}


def _deployment(name: str, after: str = "", **container: Any) -> dict[str, Any]:
    pod = {"containers": [{"name": "main", "image": "app", **container}]}
    template = {"metadata": {"labels": {"part-of": "all", "app": name}}, "spec": pod}
    return _object("apps/v1", "Deployment", name, after, spec={"template": template})


def _service(name: str, port: int = 80) -> dict[str, Any]:
    spec = {"selector": {"part-of": "all", "app": name}, "ports": [{"port": port}]}
    return _object("v1", "Service", name, spec=spec)


def one_namespace(size: int) -> Objects:
    for at in range(size // 5):
        yield _object("v1", "ConfigMap", f"app-{at}", data={"STORE": f"db-{at}:5432"})
        yield _deployment(f"app-{at}", envFrom=[{"configMapRef": {"name": f"app-{at}"}}])
        yield from (_service(f"app-{at}"), _deployment(f"db-{at}"), _service(f"db-{at}", 5432))


def selectors(size: int) -> Objects:
    for at in range(size // 2):
        yield _deployment(f"app-{at}", env=[{"name": "PEER", "value": f"http://app-{at + 1}"}])
        yield _service(f"app-{at}")


def shared_config_map(size: int) -> Objects:
    yield _object("v1", "ConfigMap", "all", data={f"KEY_{at}": f"value {at}" for at in range(size)})
    yield from (_deployment(f"app-{at}", envFrom=[{"configMapRef": {"name": "all"}}]) for at in range(size))


def declared_chain(size: int) -> Objects:
    yield from (_deployment(f"app-{at}", after=f"apps/Deployment/app-{at - 1}") for at in range(size))


def wildcard_webhook(size: int) -> Objects:
    rule = {"apiGroups": ["*"], "apiVersions": ["*"], "operations": ["*"], "resources": ["*"]}
    service = {"name": "hook", "namespace": "demo"}
    hooks = [{"name": "all.example.com", "clientConfig": {"service": service}, "rules": [rule]}]
    yield _object("admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration", "all", webhooks=hooks)
    yield from (_deployment("hook"), _service("hook"))
    yield from one_namespace(size)


# Each with the larger of its two sizes.
SHAPES: dict[str, tuple[Callable[[int], Objects], int]] = {
    "Everything in one namespace": (one_namespace, 10_000),
    "Services and selectors": (selectors, 10_000),
    "One ConfigMap for all": (shared_config_map, 10_000),
    "A chain of declared edges": (declared_chain, 2_000),
    "A wildcard webhook": (wildcard_webhook, 10_000),
}
