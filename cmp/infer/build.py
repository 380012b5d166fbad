"""Runs every source of edges over an app."""

from collections.abc import Sequence

from cmp.config.overrides import Config
from cmp.infer import overrides
from cmp.infer.acme import link_challenges
from cmp.infer.addresses import link_addresses
from cmp.infer.claims import link_claims
from cmp.infer.contents import link_contents
from cmp.infer.context import Context
from cmp.infer.conventions import link_conventions
from cmp.infer.conversion import link_conversions
from cmp.infer.declared import link_declared
from cmp.infer.definitions import link_definitions
from cmp.infer.gaps import find_gaps
from cmp.infer.operators import link_operators
from cmp.infer.preparers import find_preparers, link_awaited_jobs
from cmp.infer.rbac import Rights
from cmp.infer.references import link_references
from cmp.infer.resources import build_graph
from cmp.infer.services import link_services
from cmp.infer.webhooks import link_webhooks
from cmp.model.graph import Graph
from cmp.rules.catalogue import Catalogue
from cmp.yamlio.manifest import Manifest


def infer(manifests: Sequence[Manifest], destination: str, config: Config | None = None) -> Graph:
    config = config or Config()
    catalogue = Catalogue(config.rules)
    graph = build_graph(manifests, destination, catalogue)
    overrides.pin_and_leave_alone(graph, config)
    app = Context(graph, destination, catalogue)
    rights = Rights(app)

    link_services(app)
    link_definitions(app)
    link_references(app)
    link_conventions(app)
    rights.link_bindings()
    link_claims(app)
    link_addresses(app)
    link_contents(app)
    link_awaited_jobs(app)
    link_challenges(app)
    link_declared(app)
    overrides.add_edges(app, config)
    # These ask what a server itself needs, so they come after the rest.
    link_operators(app, rights)
    link_conversions(app)
    link_webhooks(app, rights)
    find_gaps(app, rights)
    find_preparers(app, rights)
    overrides.drop_edges(graph, config)
    return graph
