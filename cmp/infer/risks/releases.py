"""Groups the workloads by release, and finds the data stores that stand alone."""

from collections import defaultdict

from cmp.infer.context import Context
from cmp.infer.finders.addresses import PEER, STORE
from cmp.infer.release_labels import chart_of, release_keys
from cmp.infer.stores import engine_of, is_data_store
from cmp.model.graph import Release
from cmp.model.resource import Resource
from cmp.solver import reach


def find_releases(context: Context) -> None:
    workloads = [one for one in context.graph.resources if one.causes_pods and not one.traits.idle]
    services: dict[Resource, list[Resource]] = defaultdict(list)
    for service, backends in context.backends.items():
        for backend in backends:
            services[backend].append(service)
    for members in _by_release(workloads):
        stores: dict[str, list[Resource]] = defaultdict(list)
        for member in members:
            if not member.is_job and any(is_data_store(member, one) for one in (None, *services[member])):
                stores[chart_of(member)].append(member)
        standalone = [of_chart for of_chart in stores.values() if _stand_alone(context, of_chart)]
        apart = {store: None for of_chart in standalone for store in of_chart}
        context.graph.releases.append(Release([one for one in members if one not in apart], list(apart)))
        # The stores of one chart, such as a broker and its ZooKeeper, may still wait for each other.
        context.graph.releases += [Release(of_chart, []) for of_chart in standalone if len(of_chart) > 1]


def _by_release(workloads: list[Resource]) -> list[list[Resource]]:
    """Those of more than one workload. A workload with two keys joins their groups into one."""
    keys = {workload: own for workload in workloads if (own := release_keys(workload))}
    linked: dict[tuple[str, str], set[tuple[str, str]]] = defaultdict(set)
    for first, *others in keys.values():
        for other in others:
            linked[other].add(first)
            linked[first].add(other)
    release_of: dict[tuple[str, str], list[Resource]] = {}
    releases: list[list[Resource]] = []
    for workload, (first, *_) in keys.items():
        if first not in release_of:
            releases.append([])
            release_of.update(dict.fromkeys(reach([first], linked.__getitem__), releases[-1]))
        release_of[first].append(workload)
    return [members for members in releases if len(members) > 1]


def _stand_alone(context: Context, stores: list[Resource]) -> bool:
    """None names another workload, and no two have one engine, as the shards and routers of a database do."""
    uses = (use for store in stores for use in context.dependencies_of.get(store, ()))
    return len(set(map(engine_of, stores))) == len(stores) and not any(
        use.rule in (PEER, STORE) for use in uses
    )
