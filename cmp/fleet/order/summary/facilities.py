"""What a cluster must have for a resource to turn Healthy, though no field of that resource names it."""

from collections.abc import Iterator
from fnmatch import fnmatchcase

from cmp.fields import dig, sequence, text
from cmp.fleet.order.summary.facts import Facts
from cmp.fleet.order.summary.offers import is_copied
from cmp.fleet.order.summary.values import FACILITY, OPERATOR, Effect, Key, Likelihood, Offer, Requirement
from cmp.infer.finders.claims import STORAGE_CLASS
from cmp.infer.pod_text import main_containers
from cmp.infer.rights import CREATE
from cmp.infer.risks.cluster_services import (
    is_cloud_controller,
    is_dns,
    is_network_plugin,
    is_on_host_network,
)
from cmp.infer.selectors import ANY_NAMESPACE
from cmp.model.dependency import Rule, Strength
from cmp.model.resource import CLAIM, Resource, Role

NETWORK = Rule("fleet/network", "No pod starts without the network plugin, and few work without DNS.")
STORAGE = Rule("fleet/storage", "A PersistentVolumeClaim stays Pending without a class and its provisioner.")
INGRESS = Rule("fleet/ingress", "An Ingress is not Healthy until a controller gives it an address.")
ADDRESS = Rule("fleet/address", "A LoadBalancer Service or a Gateway is not Healthy without an address.")
CHALLENGE = Rule("fleet/challenge", "An HTTP challenge is not answered without an ingress controller.")
METRICS = Rule("fleet/metrics", "A HorizontalPodAutoscaler is Degraded while it cannot read its metrics.")
DRIVER = Rule("fleet/csi-driver", "A pod does not start until the driver of its inline CSI volume runs.")
COPIES = Rule("fleet/copies", "A Secret or ConfigMap reaches other namespaces only once its copier runs.")

POD_NETWORK, DNS, NODES, DEFAULT_STORAGE, PROVISIONER, DEFAULT_INGRESS, ADDRESS_POOL = (
    Key(FACILITY, "", name)
    for name in (
        "a network plugin",
        "the cluster's DNS",
        "nodes",
        "a default StorageClass",
        "a volume provisioner",
        "a default IngressClass",
        "an address pool",
    )
)
COPIER = Key(FACILITY, "", "a copier of Secrets")
INGRESS_CONTROLLER = Key(OPERATOR, ANY_NAMESPACE, "ingresses.networking.k8s.io")
LOAD_BALANCERS = Key(OPERATOR, ANY_NAMESPACE, "services")
INGRESS_CLASS = "IngressClass.networking.k8s.io"
_CSI_DRIVER = "CSIDriver.storage.k8s.io"
_COPIERS = "config-syncer kubed kubernetes-reflector kubernetes-replicator reflector"
_API_SERVICE = "APIService.apiregistration.k8s.io"
_METRICS_APIS = {
    "Resource": "v1beta1.metrics.k8s.io",
    "ContainerResource": "v1beta1.metrics.k8s.io",
    "Pods": "v1beta1.custom.metrics.k8s.io",
    "Object": "v1beta1.custom.metrics.k8s.io",
    "External": "v1beta1.external.metrics.k8s.io",
}
# What stands in for a class that no app is seen to hold.
STAND_INS = {INGRESS_CLASS: (INGRESS_CONTROLLER,), STORAGE_CLASS: (PROVISIONER,)}

# For a chart that was not seen. These bring no kind by which a rule file could name them.
_CHARTS = {
    POD_NETWORK: "antrea aws-vpc-cni calico cilium flannel kube-ovn tigera-operator",
    DNS: "coredns",
    NODES: "*cloud-controller-manager",
    PROVISIONER: "*-csi csi-driver-* *-csi-driver *-provisioner longhorn openebs rook-ceph-cluster topolvm",
    INGRESS_CONTROLLER: "aws-load-balancer-controller contour haproxy-ingress ingress-nginx kong "
    "kubernetes-ingress nginx-ingress* traefik",
    LOAD_BALANCERS: "aws-load-balancer-controller kube-vip* metallb",
    Key(_API_SERVICE, "", _METRICS_APIS["Resource"]): "metrics-server",
    COPIER: _COPIERS,
}
# These mount secrets into pods, and provision no volumes.
_INLINE_DRIVERS = {
    "cert-manager-csi-driver": "csi.cert-manager.io",
    "secrets-store-csi-driver": "secrets-store.csi.k8s.io",
}


def facilities_of_chart(chart: str) -> list[Key]:
    if chart in _INLINE_DRIVERS:
        return [Key(_CSI_DRIVER, "", _INLINE_DRIVERS[chart])]
    return [key for key, names in _CHARTS.items() if any(fnmatchcase(chart, name) for name in names.split())]


def facility_offers(facts: Facts) -> Iterator[Offer]:
    for resource in facts.resources:
        for key in _provided_by(facts, resource):
            yield Offer(key, facts.items[resource])
    for _, workload in facts.granted(CREATE, "", "persistentvolumes"):
        yield Offer(PROVISIONER, facts.items[workload], likelihood=Likelihood.LIKELY)


def _provided_by(facts: Facts, resource: Resource) -> Iterator[Key]:
    if is_network_plugin(resource):
        yield POD_NETWORK
    images = (text(container, "image").rpartition("/")[2] for container in main_containers(resource))
    if any(image.partition(":")[0] in _COPIERS.split() for image in images):
        yield COPIER
    if is_dns(resource):
        yield DNS
    if resource.type == "NodePool.karpenter.sh" or is_cloud_controller(resource):
        yield NODES
    if resource.type == STORAGE_CLASS and _is_default(resource, "storageclass"):
        yield DEFAULT_STORAGE
    if resource.type == INGRESS_CLASS and _is_default(resource, "ingressclass"):
        yield DEFAULT_INGRESS
    if resource.is_custom and any(
        rule.reverse and rule.by == "app" and "Service" in rule.to and rule.strength is Strength.REQUIRED
        for rule, _, _ in facts.references(resource)
    ):
        yield ADDRESS_POOL


def _is_default(resource: Resource, prefix: str) -> bool:
    return resource.annotations.get(f"{prefix}.kubernetes.io/is-default-class") == "true"


def facility_requirements(facts: Facts) -> Iterator[Requirement]:
    for resource in facts.resources:
        sure = facts.holds_up_the_app(resource)
        # The cluster may have its own, whatever the fleet adds.
        likely = min(sure, Likelihood.LIKELY)
        for rule, keys in _required_by(resource):
            likelihood = sure if keys[0] == ADDRESS_POOL and resource.type == "Service" else likely
            if rule is NETWORK or rule is METRICS:
                likelihood = Likelihood.LIKELY
            yield Requirement(
                keys[:1], Effect.UNHEALTHY, likelihood, rule, facts.evidence(resource), keys[1:]
            )
        if resource.type == STORAGE_CLASS:
            driver = Key(_CSI_DRIVER, "", text(resource.body, "provisioner"))
            evidence = facts.evidence(resource, ("provisioner",))
            yield Requirement(
                (driver,), Effect.UNHEALTHY, Likelihood.LIKELY, STORAGE, evidence, (PROVISIONER,)
            )
        if any(dig(solver, "http01") for solver in sequence(resource.body, "spec", "acme", "solvers")):
            evidence = facts.evidence(resource, ("spec", "acme", "solvers"))
            yield Requirement(
                (INGRESS_CONTROLLER,), Effect.UNHEALTHY, Likelihood.POSSIBLE, CHALLENGE, evidence
            )
        if resource.type == INGRESS_CLASS:
            evidence = facts.evidence(resource, ("spec", "controller"))
            yield Requirement((INGRESS_CONTROLLER,), Effect.UNHEALTHY, Likelihood.LIKELY, INGRESS, evidence)


def _required_by(resource: Resource) -> Iterator[tuple[Rule, tuple[Key, ...]]]:
    """With each rule, what would do, the best first."""
    spec = dig(resource.body, "spec")
    if resource.causes_pods and not resource.traits.idle and not is_on_host_network(resource):
        yield from ((NETWORK, (key,)) for key in (POD_NETWORK, DNS, NODES))
    for pod in resource.pods if resource.runs_pods else ():
        drivers = (text(volume, "csi", "driver") for volume in sequence(pod.spec, "volumes"))
        yield from ((DRIVER, (Key(_CSI_DRIVER, "", driver),)) for driver in drivers if driver)
    if is_copied(resource):
        yield COPIES, (COPIER,)
    if _takes_default_storage(resource):
        yield STORAGE, (DEFAULT_STORAGE, PROVISIONER)
    if resource.kind == "Ingress" and not resource.is_custom and not text(spec, "ingressClassName"):
        named = text(resource.annotations, "kubernetes.io/ingress.class")
        yield INGRESS, (Key(INGRESS_CLASS, "", named) if named else DEFAULT_INGRESS, INGRESS_CONTROLLER)
    is_balanced = resource.type == "Service" and text(spec, "type") == "LoadBalancer"
    if is_balanced and text(spec, "loadBalancerClass"):
        yield ADDRESS, (LOAD_BALANCERS,)
    elif is_balanced or resource.type == "Gateway.gateway.networking.k8s.io":
        yield ADDRESS, (ADDRESS_POOL, LOAD_BALANCERS)
    if resource.type == "HorizontalPodAutoscaler.autoscaling":
        sources = [text(metric, "type") for metric in sequence(spec, "metrics")] or ["Resource"]
        for api in sorted({_METRICS_APIS[source] for source in sources if source in _METRICS_APIS}):
            yield METRICS, (Key(_API_SERVICE, "", api),)


def _takes_default_storage(resource: Resource) -> bool:
    claims = (
        [resource.body] if resource.type == CLAIM else sequence(resource.body, "spec", "volumeClaimTemplates")
    )
    if claims:
        specs = [dig(claim, "spec") for claim in claims]
        return any(dig(spec, "storageClassName") is None and not text(spec, "volumeName") for spec in specs)
    # An operator makes the claims of its data store.
    return resource.traits.role is Role.DATA_STORE and "storageclass" not in str(resource.body).lower()
