"""The host names that an app publishes outside the cluster."""

from collections import defaultdict
from collections.abc import Iterable

from cmp.fields import sequence, text, texts
from cmp.model.resource import Resource

_OTHER_KINDS = ("DNSEndpoint", "Ingress", "Service", "VirtualService")
_DNS_ANNOTATION = "external-dns.alpha.kubernetes.io/hostname"


def publishers_by_host(resources: Iterable[Resource]) -> dict[str, list[Resource]]:
    """The routes and load balancers that serve each name, and from which its DNS record is often made."""
    publishers = defaultdict(list)
    for resource in resources:
        if resource.is_active and (resource.kind.endswith("Route") or resource.kind in _OTHER_KINDS):
            for host in dict.fromkeys(_hosts_of(resource)):
                if "." in host:
                    publishers[host.strip().lower()].append(resource)
    return dict(publishers)


def _hosts_of(resource: Resource) -> list[str]:
    spec = resource.body.get("spec")
    return [
        text(spec, "host"),
        *texts(spec, "hosts"),
        *texts(spec, "hostnames"),
        *(text(rule, "host") for rule in sequence(spec, "rules")),
        *(text(record, "dnsName") for record in sequence(spec, "endpoints")),
        *text(resource.annotations, _DNS_ANNOTATION).split(","),
    ]
