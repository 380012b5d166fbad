"""A client names its data store, but not the databases, users and topics that are declared in it."""

from collections import defaultdict

from cmp._infer.context import Context
from cmp._infer.model import Edge, Node
from cmp._rules.model import Relation, Role, Rule, Strength

CONTENTS = Rule("store/contents", "A client may need any database, user or topic that its store is given.")


def link_contents(app: Context) -> None:
    contents: dict[Node, dict[Node, None]] = defaultdict(dict)
    clients: dict[tuple[Node, Node], Edge] = {}
    for edge in app.graph.edges:
        store, consumer = edge.prerequisite, edge.consumer
        if store.traits.role is not Role.DATA_STORE:
            continue
        if consumer.traits.role in (Role.WORKLOAD, Role.JOB) and edge.made_by:
            clients.setdefault((store, consumer), edge)
        elif consumer.traits.role is Role.RESOURCE and consumer.group == store.group:
            contents[store][consumer] = None
    for (store, client), edge in clients.items():
        for content in contents[store]:
            app.add(Edge(content, client, Relation.SUPPORTS, Strength.HINT, CONTENTS, client, edge.path))
