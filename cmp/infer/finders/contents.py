"""A client names its data store, but not the databases, users and topics that are declared in it."""

from collections import defaultdict

from cmp.fields import FieldPath
from cmp.infer.context import Context
from cmp.model.dependency import Dependency, Relation, Rule, Strength
from cmp.model.resource import Resource, Role

CONTENTS = Rule("store/contents", "A client may need any database, user or topic that its store is given.")


def link_contents(context: Context) -> None:
    contents: dict[Resource, dict[Resource, None]] = defaultdict(dict)
    clients: dict[Resource, dict[Resource, FieldPath]] = defaultdict(dict)
    for dependency in context.graph.dependencies:
        store, consumer = dependency.prerequisite, dependency.consumer
        if store.traits.role is not Role.DATA_STORE:
            continue
        if consumer.traits.role in (Role.WORKLOAD, Role.JOB) and dependency.provided_by:
            clients[store].setdefault(consumer, dependency.path)
        elif consumer.traits.role is Role.RESOURCE and consumer.group == store.group:
            contents[store][consumer] = None
    for store, paths in clients.items():
        for content in context.stand_ins(list(contents[store]), len(paths), Strength.HINT):
            for client, path in paths.items():
                context.add(
                    Dependency(content, client, Relation.SUPPORTS, Strength.HINT, CONTENTS, client, path)
                )
