"""A CRD's conversion webhook gives an edge to its custom resources, not to the CRD."""

from cmp.fields import dig, sequence, text
from cmp.infer.context import Context
from cmp.model.dependency import Dependency, Relation, Rule, Strength

CONVERSION = Rule("webhook/conversion", "A custom resource is refused while its conversion webhook is down.")
_PATH = ("spec", "conversion", "webhook", "clientConfig", "service")


def link_conversions(app: Context) -> None:
    for kind, crd in app.definitions.items():
        service = dig(crd.body, *_PATH)
        targets = app.resolve("Service", text(service, "namespace"), text(service, "name"))
        servers = [server for target in targets for server in app.servers(target)]
        if not servers or text(crd.body, "spec", "conversion", "strategy") != "Webhook":
            continue
        services = [target.resource for target in targets if not target.made_by]
        stored = {text(one, "name") for one in sequence(crd.body, "spec", "versions") if dig(one, "storage")}
        needed = app.ancestors(servers)
        for resource in app.index.of(kind):
            if resource in needed:
                continue
            # The stored version is written without the webhook, but may be read through it.
            converted = resource.version not in stored
            strength = Strength.NEED if converted else Strength.FIRM
            for server in servers:
                app.add(Dependency(server, resource, Relation.READY, strength, CONVERSION, crd, _PATH))
            for entrance in services:
                app.add(Dependency(entrance, resource, Relation.SUPPORTS, strength, CONVERSION, crd, _PATH))
            app.graph.operators.setdefault(resource, []).extend(servers)
