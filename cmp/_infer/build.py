"""Runs every source of edges over an app."""

from collections.abc import Sequence

from cmp._infer import overrides
from cmp._infer.acme import link_challenges
from cmp._infer.addresses import link_addresses
from cmp._infer.claims import link_claims
from cmp._infer.contents import link_contents
from cmp._infer.context import Context
from cmp._infer.conventions import link_conventions
from cmp._infer.conversion import link_conversions
from cmp._infer.declared import link_declared
from cmp._infer.definitions import link_definitions
from cmp._infer.gaps import find_gaps
from cmp._infer.model import Graph
from cmp._infer.nodes import build_graph
from cmp._infer.operators import link_operators
from cmp._infer.preparers import find_preparers, link_awaited_jobs
from cmp._infer.rbac import Rights
from cmp._infer.references import link_references
from cmp._infer.services import link_services
from cmp._infer.webhooks import link_webhooks
from cmp._model import Manifest
from cmp._rules.catalogue import Catalogue
from cmp._rules.config import Config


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
