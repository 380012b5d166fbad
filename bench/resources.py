"""Small resources from which the shapes are built."""

from typing import Any

Json = dict[str, Any]

RBAC = "rbac.authorization.k8s.io"
WAVE = "argocd.argoproj.io/sync-wave"
HOOK = "argocd.argoproj.io/hook"
DEPENDS_ON = "config.kubernetes.io/depends-on"


def resource(version: str, kind: str, name: str, **fields: Any) -> Json:
    return {"apiVersion": version, "kind": kind, "metadata": {"name": name}, **fields}


def with_metadata(body: Json, **metadata: Any) -> Json:
    return {**body, "metadata": {**body["metadata"], **metadata}}


def annotated(body: Json, key: str, value: str) -> Json:
    return with_metadata(body, annotations={**body["metadata"].get("annotations", {}), key: value})


def workload(name: str, kind: str = "Deployment", account: str = "default", **container: Any) -> Json:
    pod = {"serviceAccountName": account, "containers": [{"name": "main", "image": "app", **container}]}
    template = {"metadata": {"labels": {"tier": "all", "app": name}}, "spec": pod}
    version = "batch/v1" if kind == "Job" else "apps/v1"
    return resource(version, kind, name, spec={"template": template})


def reading(name: str, field: str = "configMapRef") -> Json:
    """A container's fields that read a ConfigMap or a Secret."""
    return {"envFrom": [{field: {"name": name}}]}


def calling(address: str) -> Json:
    return {"env": [{"name": "PEER", "value": address}]}


def service(name: str, port: int = 80) -> Json:
    spec = {"selector": {"tier": "all", "app": name}, "ports": [{"port": port}]}
    return resource("v1", "Service", name, spec=spec)


def database(name: str) -> list[Json]:
    return [workload(name, "StatefulSet", image="postgres:16"), service(name, 5432)]


def definition(group: str) -> Json:
    spec = {"group": group, "scope": "Namespaced", "names": {"kind": "Widget", "plural": "widgets"}}
    return resource("apiextensions.k8s.io/v1", "CustomResourceDefinition", f"widgets.{group}", spec=spec)


def webhook(server: str, group: str, plural: str, namespace: str = "demo", **fields: Any) -> Json:
    rule = {"apiGroups": [group], "apiVersions": ["*"], "operations": ["*"], "resources": [plural]}
    client = {"service": {"name": server, "namespace": namespace}}
    return {"name": f"{server}.example.com", "clientConfig": client, "rules": [rule], **fields}


def configuration(name: str, webhooks: list[Json], kind: str = "Validating") -> Json:
    return resource("admissionregistration.k8s.io/v1", f"{kind}WebhookConfiguration", name, webhooks=webhooks)


def cluster_role(name: str, group: str, plural: str) -> Json:
    rule = {"apiGroups": [group], "resources": [plural], "verbs": ["create", "update"]}
    return resource(f"{RBAC}/v1", "ClusterRole", name, rules=[rule])


def binding(name: str, role: str, account: str) -> Json:
    subject = {"kind": "ServiceAccount", "name": account, "namespace": "demo"}
    role_ref = {"apiGroup": RBAC, "kind": "ClusterRole", "name": role}
    return resource(f"{RBAC}/v1", "ClusterRoleBinding", name, roleRef=role_ref, subjects=[subject])
