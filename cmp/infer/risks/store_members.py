"""A chart may run one data store as several workloads, such as leaders, data nodes and gateways."""

from collections import defaultdict

from cmp.infer.context import Context
from cmp.infer.finders.addresses import used_stores
from cmp.infer.release_labels import chart_of
from cmp.infer.stores import engine_of
from cmp.model.dependency import Rule
from cmp.model.graph import PossibleWait
from cmp.model.resource import Resource

MEMBER = Rule(
    "safety/store-member", "A data store may wait for the workloads of its chart that run its image."
)


def find_store_members(context: Context) -> None:
    """Members call each other, so being the store's client does not show that it can do without one."""
    stores = used_stores(context)
    alike: dict[tuple[str, str, str], list[Resource]] = defaultdict(list)
    for resource in context.graph.resources if stores else ():
        if resource.runs_pods and not resource.is_job and (chart := chart_of(resource)):
            alike[resource.namespace, chart, engine_of(resource)].append(resource)
    for members in alike.values():
        for member in members:
            if member in stores and len(members) > 1:
                context.add_possible_wait(member, PossibleWait(MEMBER, ("spec",), members, is_specific=True))
