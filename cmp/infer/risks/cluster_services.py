"""No pod names the network plugin, the cluster's DNS or the cloud controller, yet it needs them all."""

from cmp.infer.context import Context
from cmp.infer.pod_text import host_paths
from cmp.model.dependency import Rule
from cmp.model.graph import PossibleWait
from cmp.model.resource import Resource

CLUSTER_SERVICE = Rule(
    "safety/cluster-service", "A pod needs the network plugin, the cluster's DNS and an initialized node."
)

# They add to a network that another plugin provides.
_CHAINED_PLUGINS = ("istio", "linkerd", "kuma", "multus", "whereabouts")
# Its operator creates the plugin's DaemonSet.
_CALICO = "Installation.operator.tigera.io"


def find_cluster_services(context: Context) -> None:
    resources = context.graph.resources
    providers = [
        *(one for one in resources if is_network_plugin(one) or is_cloud_controller(one)),
        *context.index.of(_CALICO),
        *(one for service, backends in context.backends.items() if is_dns(service) for one in backends),
    ]
    wait = PossibleWait(CLUSTER_SERVICE, ("spec",), providers, is_specific=True)
    for resource in resources if providers else ():
        if resource.causes_pods and not resource.traits.idle and not is_on_host_network(resource):
            context.add_possible_wait(resource, wait)


def is_network_plugin(resource: Resource) -> bool:
    if resource.type != "DaemonSet.apps" or any(word in resource.name for word in _CHAINED_PLUGINS):
        return False
    return any(path.endswith("cni/net.d") for path in host_paths(resource))


def is_cloud_controller(resource: Resource) -> bool:
    """A node is tainted until this has initialized it."""
    return resource.runs_pods and "cloud-controller" in resource.name


def is_dns(resource: Resource) -> bool:
    return resource.type == "Service" and resource.labels.get("k8s-app") in ("kube-dns", "coredns")


def is_on_host_network(resource: Resource) -> bool:
    return bool(resource.pods) and all(pod.spec.get("hostNetwork") is True for pod in resource.pods)
