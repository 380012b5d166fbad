"""Runs every finder over an app, then works out the risks."""

from collections.abc import Sequence

from cmp.config.overrides import Config
from cmp.infer import overrides
from cmp.infer.context import Context
from cmp.infer.finders.acme import link_challenges
from cmp.infer.finders.addresses import link_addresses
from cmp.infer.finders.awaited_jobs import link_awaited_jobs
from cmp.infer.finders.bindings import link_bindings
from cmp.infer.finders.claims import link_claims
from cmp.infer.finders.contents import link_contents
from cmp.infer.finders.conventions import link_conventions
from cmp.infer.finders.conversion import link_conversions
from cmp.infer.finders.declared import link_declared
from cmp.infer.finders.definitions import link_definitions
from cmp.infer.finders.late_jobs import link_late_jobs
from cmp.infer.finders.mounted_secrets import link_mounted_secrets
from cmp.infer.finders.operators import link_operators
from cmp.infer.finders.references import link_references
from cmp.infer.finders.run_time_kinds import link_run_time_kinds
from cmp.infer.finders.services import link_services
from cmp.infer.finders.webhooks import link_webhooks
from cmp.infer.resources import build_graph
from cmp.infer.rights import Rights
from cmp.infer.risks.cloud import find_waits_on_the_cloud
from cmp.infer.risks.cluster_services import find_cluster_services
from cmp.infer.risks.mentions import find_mentions
from cmp.infer.risks.node_agents import find_node_agents
from cmp.infer.risks.operator_settings import find_operator_settings
from cmp.infer.risks.permissions import find_waits_by_permission
from cmp.infer.risks.releases import find_releases
from cmp.infer.risks.scheduling import find_scheduling_waits
from cmp.infer.risks.setup_jobs import find_setup_jobs
from cmp.infer.risks.shared_claims import find_shared_claims
from cmp.infer.risks.store_members import find_store_members
from cmp.infer.risks.unmet import find_unmet
from cmp.model.graph import Graph
from cmp.rules.catalogue import Catalogue
from cmp.yamlio.manifest import Manifest


def infer(manifests: Sequence[Manifest], destination: str, config: Config | None = None) -> Graph:
    config = config or Config()
    catalogue = Catalogue(config.rules)
    graph = build_graph(manifests, destination, catalogue)
    overrides.pin_and_leave_alone(graph, config)
    drop_edges = overrides.DropEdges(graph, config)
    context = Context(graph, destination, catalogue, drop_edges.drops if config.drop_edges else None)
    rights = Rights(context)

    link_services(context)
    link_definitions(context)
    link_references(context)
    link_conventions(context)
    link_bindings(context, rights)
    link_claims(context)
    link_addresses(context)
    link_contents(context)
    link_awaited_jobs(context)
    link_late_jobs(context)
    link_mounted_secrets(context)
    link_challenges(context, rights)
    link_declared(context)
    overrides.add_edges(context, config)
    # These ask what a server itself needs, so they come after the rest.
    link_run_time_kinds(context, rights)
    link_operators(context, rights)
    link_conversions(context)
    link_webhooks(context, rights)

    find_unmet(context, rights)
    find_setup_jobs(context, rights)
    find_releases(context)
    find_store_members(context)
    find_mentions(context)
    find_waits_by_permission(context, rights)
    find_operator_settings(context)
    find_cluster_services(context)
    find_scheduling_waits(context)
    find_node_agents(context)
    find_shared_claims(context)
    find_waits_on_the_cloud(context, rights)
    drop_edges.note_unused()
    return graph
