"""A CRD's conversion webhook is a prerequisite of its custom resources, not of the CRD."""

from cmp.fields import dig, sequence, text
from cmp.infer.context import Context
from cmp.model.dependency import Dependency, Relation, Rule, Strength

CONVERSION = Rule("webhook/conversion", "A custom resource is refused while its conversion webhook is down.")
_PATH = ("spec", "conversion", "webhook", "clientConfig", "service")


def link_conversions(context: Context) -> None:
    for kind, crd in context.definitions.items():
        services, servers = context.endpoint(dig(crd.body, *_PATH))
        if not servers or text(crd.body, "spec", "conversion", "strategy") != "Webhook":
            continue
        stored = {text(one, "name") for one in sequence(crd.body, "spec", "versions") if dig(one, "storage")}
        needed_by_servers = context.with_prerequisites(servers)
        for resource in context.index.of(kind):
            if resource in needed_by_servers:
                continue
            # The stored version is written without the webhook, but may be read through it.
            strength = Strength.UNLESS_PINNED if resource.version in stored else Strength.REQUIRED
            for server in servers:
                context.add(Dependency(server, resource, Relation.READY, strength, CONVERSION, crd, _PATH))
            for service in services:
                context.add(
                    Dependency(service, resource, Relation.SUPPORTS, strength, CONVERSION, crd, _PATH)
                )
            context.add_operators(resource, servers)
