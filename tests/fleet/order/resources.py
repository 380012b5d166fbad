"""The resources by which one app comes to need another."""

from tests.check.support import make, service, workload

RBAC = "rbac.authorization.k8s.io"


def crd(kind, group="example.com", scope="Namespaced", plural=None):
    plural = plural or f"{kind.lower()}s"
    spec = {"group": group, "scope": scope, "names": {"kind": kind, "plural": plural}}
    return make("apiextensions.k8s.io/v1", "CustomResourceDefinition", f"{plural}.{group}", spec=spec)


def custom(kind, name="first", group="example.com", **rest):
    return make(f"{group}/v1", kind, name, **rest)


def server(name, **rest):
    return workload("Deployment", name, **rest)


def with_pod(kind, name, container=(), pod=(), **rest):
    containers = [{"name": "main", "image": "example.com/app:1", **dict(container)}]
    return workload(kind, name, pod={"containers": containers, **dict(pod)}, **rest)


def reader(name, secret, kind="Deployment", **rest):
    return with_pod(kind, name, {"envFrom": [{"secretRef": {"name": secret}}]}, **rest)


def caller(name, url, kind="Deployment", **rest):
    return with_pod(kind, name, {"env": [{"name": "URL", "value": url}]}, **rest)


def database(name):
    return [with_pod("StatefulSet", name, {"image": "postgres:16"}), service(name)]


def controller(name, group, *resources, verbs=("update",), kind="Deployment"):
    """A workload in the namespace of its name, with rights in every namespace."""
    rules = [{"apiGroups": [group], "resources": list(resources), "verbs": list(verbs)}]
    return [
        make("v1", "ServiceAccount", name),
        make(f"{RBAC}/v1", "ClusterRole", name, rules=rules),
        make(
            f"{RBAC}/v1",
            "ClusterRoleBinding",
            name,
            roleRef={"kind": "ClusterRole", "name": name},
            subjects=[{"kind": "ServiceAccount", "name": name, "namespace": name}],
        ),
        workload(kind, name, pod={"serviceAccountName": name}),
    ]


def webhook(name, group, plural, kind="Validating", host="admit.example.com", **fields):
    """With its server, in the namespace of its name."""
    body = {
        "name": host,
        "clientConfig": {"service": {"name": f"{name}-hook", "namespace": name}},
        "rules": [{"apiGroups": [group], "apiVersions": ["*"], "operations": ["*"], "resources": [plural]}],
        **fields,
    }
    configuration = make(
        "admissionregistration.k8s.io/v1", f"{kind}WebhookConfiguration", name, webhooks=[body]
    )
    return [server(f"{name}-hook"), service(f"{name}-hook"), configuration]


def ingress(name, class_name=None):
    return make("networking.k8s.io/v1", "Ingress", name, spec={"ingressClassName": class_name})


def ingress_class(name, **rest):
    return make("networking.k8s.io/v1", "IngressClass", name, **rest)


def storage_class(name, **rest):
    return make("storage.k8s.io/v1", "StorageClass", name, provisioner="disk.example.com", **rest)


def with_volume(name, **claim):
    return workload("StatefulSet", name, spec={"volumeClaimTemplates": [{"spec": claim}]})


def load_balancer(name):
    return make("v1", "Service", name, spec={"type": "LoadBalancer"})


def secret(name, **rest):
    return make("v1", "Secret", name, stringData={"password": "hunter2"}, **rest)


def secret_store(name="vault", **provider):
    return custom("ClusterSecretStore", name, "external-secrets.io", spec={"provider": provider})


def external_secret(name, store="vault"):
    reference = {"kind": "ClusterSecretStore", "name": store}
    return custom("ExternalSecret", name, "external-secrets.io", spec={"secretStoreRef": reference})


def issuer(name="ca"):
    return custom("ClusterIssuer", name, "cert-manager.io", spec={"selfSigned": {}})


def certificate(name, issuer="ca"):
    spec = {"secretName": name, "issuerRef": {"kind": "ClusterIssuer", "name": issuer}}
    return custom("Certificate", name, "cert-manager.io", spec=spec)


def gateway(name):
    return custom("Gateway", name, "gateway.networking.k8s.io", spec={"gatewayClassName": "outside"})


def route(name, gateway, namespace):
    spec = {"parentRefs": [{"name": gateway, "namespace": namespace}]}
    return custom("HTTPRoute", name, "gateway.networking.k8s.io", spec=spec)


def project(name, **rest):
    return make("argoproj.io/v1alpha1", "AppProject", name, **rest)


WIDGET_CRD, WIDGET = crd("Widget"), custom("Widget")
