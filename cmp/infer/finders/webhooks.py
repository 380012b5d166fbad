"""Orders each webhook configuration, its servers, and what it intercepts.

For an operator whose webhook validates Widgets, the order is:

    Service, Secret  <=  Deployment = ValidatingWebhookConfiguration  <  Widget

The configuration shares the wave of its server, which often patches it as it starts. What the server itself
needs cannot wait for the server, so it is applied ahead of the configuration.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from cmp.argocd.wave_order import is_ranked
from cmp.fields import FieldPath, dig, mapping, sequence, text
from cmp.infer.admission import ADMISSION_GROUP, Admission
from cmp.infer.context import Context
from cmp.infer.finders.addresses import PEER
from cmp.infer.pod_text import words_given_to
from cmp.infer.release_labels import is_same_chart
from cmp.infer.resources import plural_of
from cmp.infer.rights import UPDATE, Grant, Rights
from cmp.model.dependency import Dependency, Relation, Rule, Strength
from cmp.model.groups import MOST_APART, no_later
from cmp.model.resource import Resource, Role
from cmp.model.step import Phase
from cmp.solver import reach

SERVER = Rule("webhook/server", "A configuration refuses what it intercepts until its server is there.")
PATCHED = Rule("webhook/patched", "A server or its helper often patches the configuration as it starts.")
SIBLING = Rule("webhook/sibling", "A workload that may update webhook configurations serves their servers.")
OWN_PODS = Rule("webhook/own-pods", "The configuration would refuse the pods that its server depends on.")
ADMISSION = Rule("webhook/admission", "A resource is refused while a webhook that intercepts it is down.")
CONDITIONAL = Rule("webhook/conditional", "A webhook may intercept the resource, if its conditions hold.")
INJECTION = Rule("webhook/injection", "A pod made before its injector serves runs without the injection.")
PODS = Rule("webhook/pods", "No pod is created while a webhook that intercepts pods is down.")
OPERATOR = Rule("webhook/operator", "The workload behind a kind's webhook is its operator.")
SLIPS_IN = Rule("webhook/before-configuration", "Applied after the configuration, it could be refused.")
LATE_CA = Rule(
    "webhook/late-ca", "The configuration refuses everything until a PostSync hook patches in its CA."
)

_MUTATING = f"MutatingWebhookConfiguration.{ADMISSION_GROUP}"
_VALIDATING = f"ValidatingWebhookConfiguration.{ADMISSION_GROUP}"


class _Webhook(NamedTuple):
    """One item of a configuration's `webhooks`, whose server is in the app."""

    context: Context
    configuration: Resource
    path: FieldPath
    admission: Admission
    services: list[Resource]
    servers: list[Resource]
    lacks_ca: bool
    # A PostSync hook patches in its CA, so the API server cannot call it during the sync.
    gets_ca_late: bool

    def is_of_own_chart(self, resource: Resource) -> bool:
        """The workloads of the server's own chart were tested starting with it, so they are no consumers."""
        is_workload = resource.runs_pods and not resource.is_custom and not resource.is_hook
        return is_workload and any(is_same_chart(resource, server) for server in self.servers)

    def link(
        self, first: Resource, then: Resource, relation: Relation, strength: Strength, rule: Rule
    ) -> None:
        self.context.add(Dependency(first, then, relation, strength, rule, self.configuration, self.path))

    def put_ahead_of(self, resource: Resource, rule: Rule, strength: Strength) -> None:
        """The resource follows the servers, their Services and the configuration."""
        for server in self.servers:
            self.link_while_in_force(server, resource, Relation.READY, strength, rule)
        for service in self.services:
            self.link_while_in_force(service, resource, Relation.SUPPORTS, strength, rule)
        # A resource applied ahead of the configuration is not refused, though a pod misses its injection.
        of_configuration = strength if rule is INJECTION else Strength.UNLESS_PINNED
        self.link_while_in_force(self.configuration, resource, Relation.READY, of_configuration, rule)

    def link_while_in_force(
        self, first: Resource, then: Resource, relation: Relation, strength: Strength, rule: Rule
    ) -> None:
        configuration = self.configuration
        self.context.add(
            Dependency(first, then, relation, strength, rule, configuration, self.path, webhook=configuration)
        )


def link_webhooks(context: Context, rights: Rights) -> None:
    patchers_of = cache(lambda plural: rights.granted(UPDATE, ADMISSION_GROUP, plural, ""))
    alike: dict[object, list[Resource]] = defaultdict(list)
    for configuration in context.index.of(_MUTATING, _VALIDATING):
        twins = alike[_effect_of(configuration)]
        twins.append(configuration)
        if len(twins) > MOST_APART:
            context.add(no_later(twins[0], configuration, Strength.UNLESS_PINNED))
            context.add(no_later(configuration, twins[0], Strength.UNLESS_PINNED))
            continue
        patchers = patchers_of(plural_of(configuration))
        webhooks = _webhooks_of(context, configuration, patchers)
        for webhook in webhooks:
            _link_patchers(webhook, patchers)
        needed_by_servers = _needed_by(
            context, [server for webhook in webhooks for server in webhook.servers]
        )
        for webhook in webhooks:
            _link_configuration(webhook, needed_by_servers)
            _link_intercepted(webhook, needed_by_servers)
            _link_intercepted_pods(webhook, needed_by_servers)


def _effect_of(configuration: Resource) -> object:
    webhooks = sequence(configuration.body, "webhooks")
    return configuration.type, configuration.step, repr([mapping(one) | {"name": ""} for one in webhooks])


def _needed_by(context: Context, servers: list[Resource]) -> set[Resource]:
    """What a server names, even as a mere peer, outranks what it may intercept."""

    def named_by(resource: Resource) -> Iterator[Resource]:
        for dependency in context.dependencies_of.get(resource, ()):
            if dependency.strength < Strength.HINT or (
                dependency.rule is PEER and not dependency.provided_by
            ):
                yield dependency.prerequisite

    return reach(servers, named_by)


def _webhooks_of(context: Context, configuration: Resource, patchers: list[Grant]) -> list[_Webhook]:
    is_patched_late = any(
        Phase.PostSync in (patcher.phases or ()) and not _is_for_another(context, patcher, configuration)
        for patcher, _, _ in patchers
    )
    found = []
    for position, item in enumerate(sequence(configuration.body, "webhooks")):
        services, servers = context.endpoint(dig(item, "clientConfig", "service"))
        lacks_ca = not text(item, "clientConfig", "caBundle")
        if servers:
            found.append(
                _Webhook(
                    context,
                    configuration,
                    ("webhooks", position),
                    Admission(context, item),
                    services,
                    servers,
                    lacks_ca,
                    gets_ca_late=lacks_ca and is_patched_late,
                )
            )
    return found


def _is_for_another(context: Context, patcher: Resource, configuration: Resource) -> bool:
    """In an umbrella chart, a hook may patch every configuration, but names only that of its own subchart."""
    words = words_given_to(patcher)
    named = {one.name for one in context.index.of(_MUTATING, _VALIDATING)} & words
    return bool(named) and configuration.name not in named and not is_same_chart(patcher, configuration)


def _link_patchers(webhook: _Webhook, patchers: list[Grant]) -> None:
    """A workload that may update the configuration, such as a CA injector, goes no later than the servers."""
    for patcher, binding, path in patchers:
        neighbours = [server for server in webhook.servers if server.namespace == patcher.namespace]
        if not neighbours or patcher.step.phase != webhook.configuration.step.phase:
            continue
        strength = Strength.PREFERRED
        if patcher.traits.role is Role.JOB:
            if not webhook.lacks_ca:
                continue
            # A preferred dependency never moves a Job, yet without this Job the webhook cannot be called.
            strength = Strength.UNLESS_PINNED
        for server in neighbours:
            webhook.context.add(
                Dependency(patcher, server, Relation.SUPPORTS, strength, SIBLING, binding, path)
            )
        webhook.link(webhook.configuration, patcher, Relation.SUPPORTS, Strength.HINT, PATCHED)


def _link_configuration(webhook: _Webhook, needed_by_servers: set[Resource]) -> None:
    """It goes with its servers; after them, if it would refuse their pods."""
    admission, configuration = webhook.admission, webhook.configuration
    blocked = []
    if admission.fails_closed and not admission.has_conditions:
        blocked = [resource for resource in admission.pod_owners if resource in needed_by_servers]
    for resource in blocked:
        # Such a server's installation guide usually says to label its Namespace.
        strength = Strength.UNLESS_PINNED if admission.may_be_opted_out_by(resource) else Strength.REQUIRED
        webhook.link(resource, configuration, Relation.READY, strength, OWN_PODS)
    for service in webhook.services:
        webhook.link(service, configuration, Relation.SUPPORTS, Strength.PREFERRED, SERVER)
    for server in webhook.servers:
        webhook.link(server, configuration, Relation.SUPPORTS, Strength.PREFERRED, SERVER)
        if not blocked:
            webhook.link(configuration, server, Relation.SUPPORTS, Strength.HINT, PATCHED)


def _link_intercepted(webhook: _Webhook, needed_by_servers: set[Resource]) -> None:
    can_refuse = webhook.admission.fails_closed
    for resource in webhook.admission.objects:
        is_operand = resource.is_custom and resource not in needed_by_servers
        if is_operand and (webhook.gets_ca_late or not can_refuse):
            for server in webhook.servers:
                webhook.link(server, resource, Relation.AWAITED, Strength.PREFERRED, OPERATOR)
        if can_refuse:
            _avoid_refusal(webhook, resource, needed_by_servers)
        if is_operand:
            webhook.context.add_operators(resource, webhook.servers)


def _avoid_refusal(webhook: _Webhook, resource: Resource, needed_by_servers: set[Resource]) -> None:
    """The resource is applied either before the configuration, or once the servers are ready."""
    if not resource.is_active:
        webhook.context.graph.intercepted.setdefault(resource, webhook.servers[0])
    if webhook.gets_ca_late:
        # A PostSync hook can follow the one that patches in the CA.
        if resource.step.phase is not Phase.PostSync:
            webhook.link(resource, webhook.configuration, Relation.PRECEDES, Strength.REQUIRED, LATE_CA)
    elif resource in needed_by_servers or not resource.is_active or webhook.is_of_own_chart(resource):
        webhook.link(resource, webhook.configuration, Relation.PRECEDES, Strength.UNLESS_PINNED, SLIPS_IN)
    elif webhook.admission.has_conditions:
        webhook.put_ahead_of(resource, CONDITIONAL, Strength.UNLESS_PINNED)
    elif is_ranked(resource.kind):
        # Within one wave, Argo CD applies such a kind before any webhook configuration.
        webhook.put_ahead_of(resource, ADMISSION, Strength.UNLESS_PINNED)
    else:
        webhook.put_ahead_of(resource, ADMISSION, Strength.REQUIRED)


def _link_intercepted_pods(webhook: _Webhook, needed_by_servers: set[Resource]) -> None:
    admission = webhook.admission
    injects = webhook.configuration.type == _MUTATING and admission.names_pods
    if webhook.gets_ca_late or not (injects or admission.fails_closed):
        return
    strength = Strength.UNLESS_PINNED if admission.has_conditions else Strength.REQUIRED
    for resource in admission.pod_owners:
        if resource in needed_by_servers or webhook.is_of_own_chart(resource):
            continue
        if injects and admission.is_asked_for_by(resource):
            webhook.put_ahead_of(resource, INJECTION, strength)
        elif admission.fails_closed:
            # The pods' controller tries again, so the servers only must not come later.
            for first in webhook.servers:
                webhook.link_while_in_force(first, resource, Relation.AWAITED, strength, PODS)
            for first in webhook.services:
                webhook.link_while_in_force(first, resource, Relation.SUPPORTS, strength, PODS)
