"""Builds the smallest objects that show a reference."""

import base64

WAVE = "argocd.argoproj.io/sync-wave"
HOOK = "argocd.argoproj.io/hook"
OPTIONS = "argocd.argoproj.io/sync-options"
RBAC = "rbac.authorization.k8s.io"
ADMISSION = "admissionregistration.k8s.io"

_GROUPS = {
    **dict.fromkeys(["Deployment", "StatefulSet", "DaemonSet"], "apps"),
    **dict.fromkeys(["Job", "CronJob"], "batch"),
    **dict.fromkeys(["Role", "RoleBinding", "ClusterRole", "ClusterRoleBinding"], RBAC),
    **dict.fromkeys(["MutatingWebhookConfiguration", "ValidatingWebhookConfiguration"], ADMISSION),
    **dict.fromkeys(["Certificate", "Issuer"], "cert-manager.io"),
    **dict.fromkeys(["Widget", "Gadget"], "example.com"),
    "CustomResourceDefinition": "apiextensions.k8s.io",
    "ExternalSecret": "external-secrets.io",
    "HorizontalPodAutoscaler": "autoscaling",
    "Ingress": "networking.k8s.io",
    "PriorityClass": "scheduling.k8s.io",
    "StorageClass": "storage.k8s.io",
    "Subscription": "operators.coreos.com",
}


def obj(ref, *, wave=None, hook=None, after=(), notes=(), namespace=None, labels=None, api=None, **fields):
    kind, name = ref.split("/", 1)
    annotations = dict(notes)
    if wave is not None:
        annotations[WAVE] = str(wave)
    if hook:
        annotations[HOOK] = hook
    if after:
        targets = (f"{_GROUPS.get(target.split('/')[0], '')}/{target}" for target in after)
        annotations["config.kubernetes.io/depends-on"] = ",".join(targets)
    metadata = {"name": name, "namespace": namespace, "labels": labels, "annotations": annotations}
    version = api or f"{_GROUPS.get(kind, '')}/v1".lstrip("/")
    return {
        "apiVersion": version,
        "kind": kind,
        "metadata": {k: v for k, v in metadata.items() if v},
        **fields,
    }


def workload(ref, *, uses=(), env=(), image="app", account=None, args=None, pod=(), spec=(), **more):
    """`uses` holds ConfigMaps, Secrets and claims; a trailing `?` makes one optional."""
    kind, name = ref.split("/")
    container = {
        "name": "main",
        "image": image,
        "env": [{"name": k, "value": v} for k, v in dict(env).items()],
    }
    pod_spec = {"containers": [container | ({"args": args} if args else {})], **dict(pod)}
    pod_spec["volumes"] = [_volume(used) for used in uses]
    if account:
        pod_spec["serviceAccountName"] = account
    body = {"template": {"metadata": {"labels": {"app": name}}, "spec": pod_spec}}
    body = {"Pod": pod_spec, "CronJob": {"jobTemplate": {"spec": body}}}.get(kind, body)
    return obj(ref, spec=body | dict(spec), **more)


def _volume(used):
    kind, name = used.rstrip("?").split("/")
    optional = {"optional": True} if used.endswith("?") else {}
    return {
        "ConfigMap": {"configMap": {"name": name, **optional}},
        "Secret": {"secret": {"secretName": name, **optional}},
        "PersistentVolumeClaim": {"persistentVolumeClaim": {"claimName": name}},
    }[kind]


def service(name, port=80, spec=(), **more):
    return obj(
        f"Service/{name}", spec={"selector": {"app": name}, "ports": [{"port": port}], **dict(spec)}, **more
    )


def database(name="db", **more):
    return [workload(f"StatefulSet/{name}", image="postgres:17", **more), service(name, 5432)]


def client(ref="Deployment/api", host="db", **more):
    return workload(ref, env={"DB_HOST": host}, **more)


def secret(name, **entries):
    data = {key: base64.b64encode(value.encode()).decode() for key, value in entries.items()}
    return obj(f"Secret/{name}", data=data)


def ingress(name, backend, spec=(), **more):
    return obj(
        f"Ingress/{name}", spec={"defaultBackend": {"service": {"name": backend}}, **dict(spec)}, **more
    )


def scaler(target, **more):
    kind, name = target.split("/")
    reference = {"apiVersion": "apps/v1", "kind": kind, "name": name}
    return obj(f"HorizontalPodAutoscaler/{name}", spec={"scaleTargetRef": reference}, **more)


def crd(kind="Widget", spec=(), **more):
    plural = f"{kind.lower()}s"
    names = {"group": _GROUPS[kind], "scope": "Namespaced", "names": {"kind": kind, "plural": plural}}
    return obj(f"CustomResourceDefinition/{plural}.{_GROUPS[kind]}", spec=names | dict(spec), **more)


def rights(account, group, *resources, verbs=("create", "update"), **more):
    rule = {"apiGroups": [group], "resources": list(resources), "verbs": list(verbs)}
    return [
        obj(f"ServiceAccount/{account}", **more),
        obj(f"ClusterRole/{account}", rules=[rule], **more),
        obj(
            f"ClusterRoleBinding/{account}",
            roleRef={"kind": "ClusterRole", "name": account},
            subjects=[{"kind": "ServiceAccount", "name": account, "namespace": "demo"}],
            **more,
        ),
    ]


def webhook(
    group="example.com", resource="widgets", *, kind="Validating", server="hook", rule=(), item=(), **more
):
    matched = {"apiGroups": [group], "apiVersions": ["*"], "operations": ["CREATE"], "resources": [resource]}
    client_config = {"service": {"name": server, "namespace": "demo"}}
    items = [
        {
            "name": "a.example.com",
            "clientConfig": client_config,
            "rules": [matched | dict(rule)],
            **dict(item),
        }
    ]
    return obj(f"{kind}WebhookConfiguration/{server}", webhooks=items, **more)


def server(name="hook", **more):
    return [workload(f"Deployment/{name}", **more), service(name, 443)]


def operator(name="operator", **more):
    """With a Widget, which pulls it ahead."""
    return [
        workload(f"Deployment/{name}", account=name, **more),
        rights(name, "example.com", "widgets/status"),
        crd(),
        obj("Widget/w"),
    ]


def validated(**more):
    """With a Widget, which requires the webhook's server to be ready first."""
    return [server(**more), webhook(), crd(), obj("Widget/w")]


def forcing(*refs):
    """A consumer that requires these to move earlier, whether or not that is safe."""
    return workload("Deployment/consumer", after=refs)


def init(*command):
    """For a workload's `pod`."""
    return {"initContainers": [{"name": "init", "command": list(command)}]}
