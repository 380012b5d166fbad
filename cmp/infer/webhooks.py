"""Orders each webhook configuration, its servers, and what it intercepts."""

from dataclasses import dataclass

from cmp.argocd.wave_order import is_ranked
from cmp.fields import FieldPath, dig, sequence, text
from cmp.infer.admission import ADMISSION_GROUP, Admission
from cmp.infer.context import Context
from cmp.infer.rbac import UPDATE, Grant, Rights
from cmp.infer.resources import plural_of
from cmp.model.dependency import Dependency, Relation, Rule, Strength
from cmp.model.resource import Resource, Role
from cmp.model.step import Phase

SERVER = Rule("webhook/server", "A configuration refuses what it intercepts until its server is there.")
PATCHED = Rule("webhook/patched", "A server or its helper often patches the configuration as it starts.")
SIBLING = Rule("webhook/sibling", "A workload that may update webhook configurations serves their servers.")
OWN_PODS = Rule("webhook/own-pods", "The configuration would refuse the pods that its server depends on.")
ADMISSION = Rule("webhook/admission", "An object is refused while a webhook that intercepts it is down.")
CONDITIONAL = Rule("webhook/conditional", "A webhook may intercept the object, if its conditions hold.")
INJECTION = Rule("webhook/injection", "A pod made before its injector serves runs without the injection.")
OPERATOR = Rule("webhook/operator", "The workload behind a kind's webhook is its operator.")
SLIPS_IN = Rule("webhook/before-configuration", "Applied after the configuration, it could be refused.")
LATE_CA = Rule(
    "webhook/late-ca", "The configuration refuses everything until a PostSync hook patches in its CA."
)

_MUTATING, _VALIDATING = (
    f"{kind}WebhookConfiguration.{ADMISSION_GROUP}" for kind in ("Mutating", "Validating")
)


@dataclass(frozen=True, slots=True)
class _Webhook:
    app: Context
    configuration: Resource
    path: FieldPath
    admission: Admission
    services: list[Resource]
    servers: list[Resource]
    lacks_ca: bool

    def link(
        self, first: Resource, then: Resource, relation: Relation, strength: Strength, rule: Rule
    ) -> None:
        via = self.configuration if rule in (ADMISSION, CONDITIONAL, INJECTION) else None
        self.app.add(
            Dependency(first, then, relation, strength, rule, self.configuration, self.path, via=via)
        )


def link_webhooks(app: Context, rights: Rights) -> None:
    for configuration in app.index.of(_MUTATING, _VALIDATING):
        webhooks = _served_webhooks(app, configuration)
        patchers = rights.granted(UPDATE, ADMISSION_GROUP, plural_of(configuration), "")
        late = any(Phase.PostSync in (grant.workload.phases or ()) for grant in patchers)
        for webhook in webhooks:
            _link_siblings(webhook, patchers)
        needed = app.ancestors(server for webhook in webhooks for server in webhook.servers)
        for webhook in webhooks:
            _link_servers(webhook, needed)
            _link_objects(webhook, needed, awaits_ca=late and webhook.lacks_ca)
            if not (late and webhook.lacks_ca):
                _link_pods(webhook, needed)


def _served_webhooks(app: Context, configuration: Resource) -> list[_Webhook]:
    """Those whose server is in the app."""
    found = []
    for position, item in enumerate(sequence(configuration.body, "webhooks")):
        service = dig(item, "clientConfig", "service")
        targets = app.resolve("Service", text(service, "namespace"), text(service, "name"))
        if servers := [server for target in targets for server in app.servers(target)]:
            services = [target.resource for target in targets if not target.made_by]
            lacks_ca = not text(item, "clientConfig", "caBundle")
            path = ("webhooks", position)
            found.append(
                _Webhook(app, configuration, path, Admission(app, item), services, servers, lacks_ca)
            )
    return found


def _link_siblings(webhook: _Webhook, patchers: list[Grant]) -> None:
    for patcher, binding, path in patchers:
        beside = [server for server in webhook.servers if server.namespace == patcher.namespace]
        is_job = patcher.traits.role is Role.JOB
        if (
            not beside
            or patcher.step.phase != webhook.configuration.step.phase
            or (is_job and not webhook.lacks_ca)
        ):
            continue
        # No want moves a Job, yet without this one the webhook cannot be called.
        strength = Strength.FIRM if is_job else Strength.WANT
        for server in beside:
            webhook.app.add(Dependency(patcher, server, Relation.SUPPORTS, strength, SIBLING, binding, path))
        webhook.link(webhook.configuration, patcher, Relation.SUPPORTS, Strength.HINT, PATCHED)


def _link_servers(webhook: _Webhook, needed: set[Resource]) -> None:
    admission, configuration = webhook.admission, webhook.configuration
    certain = admission.fails_closed and not admission.has_conditions
    blocked = [resource for resource in admission.pod_owners if resource in needed] if certain else []
    for resource in blocked:
        webhook.link(resource, configuration, Relation.READY, Strength.NEED, OWN_PODS)
    for service in webhook.services:
        webhook.link(service, configuration, Relation.SUPPORTS, Strength.WANT, SERVER)
    for server in webhook.servers:
        webhook.link(server, configuration, Relation.SUPPORTS, Strength.WANT, SERVER)
        if not blocked:
            webhook.link(configuration, server, Relation.SUPPORTS, Strength.HINT, PATCHED)


def _link_objects(webhook: _Webhook, needed: set[Resource], awaits_ca: bool) -> None:
    graph, admission = webhook.app.graph, webhook.admission
    for resource in admission.objects:
        if resource.is_custom and resource not in needed:
            graph.operators.setdefault(resource, []).extend(webhook.servers)
            for server in webhook.servers if awaits_ca or not admission.fails_closed else ():
                webhook.link(server, resource, Relation.AWAITED, Strength.WANT, OPERATOR)
        if not admission.fails_closed:
            continue
        if not resource.is_active:
            graph.intercepted.setdefault(resource, webhook.servers[0])
        if awaits_ca:
            webhook.link(resource, webhook.configuration, Relation.PRECEDES, Strength.NEED, LATE_CA)
        elif resource in needed or not resource.is_active:
            webhook.link(resource, webhook.configuration, Relation.PRECEDES, Strength.FIRM, SLIPS_IN)
        elif admission.has_conditions:
            _follow(webhook, resource, CONDITIONAL, Strength.FIRM)
        else:
            # Within a wave, a kind with a rank is applied before any configuration.
            _follow(
                webhook, resource, ADMISSION, Strength.FIRM if is_ranked(resource.kind) else Strength.NEED
            )


def _link_pods(webhook: _Webhook, needed: set[Resource]) -> None:
    admission = webhook.admission
    injects = webhook.configuration.type == _MUTATING and admission.names_pods
    for resource in admission.pod_owners if injects or admission.fails_closed else ():
        if resource not in needed:
            certain = injects and not admission.has_conditions
            _follow(webhook, resource, INJECTION, Strength.NEED if certain else Strength.FIRM)


def _follow(webhook: _Webhook, resource: Resource, rule: Rule, strength: Strength) -> None:
    for server in webhook.servers:
        webhook.link(server, resource, Relation.READY, strength, rule)
    for service in webhook.services:
        webhook.link(service, resource, Relation.SUPPORTS, strength, rule)
    # An object that slips in ahead of the configuration is not refused, though a pod misses its injection.
    missed = strength if rule is INJECTION else Strength.FIRM
    webhook.link(webhook.configuration, resource, Relation.READY, missed, rule)
