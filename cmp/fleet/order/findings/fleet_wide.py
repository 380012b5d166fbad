"""What no order changes: a kind that is on the wrong cluster, and a resource with two owners."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from cmp.fleet.model import Member
from cmp.fleet.order.findings.wording import finding, listed
from cmp.fleet.order.model import FleetFinding
from cmp.fleet.order.needs import Lack, link_of
from cmp.fleet.order.summary.values import Item, Key
from cmp.fleet.order.survey import Survey
from cmp.fleet.order.tree import is_child_kind, summary_of
from cmp.model.finding import Code


def fleet_wide_findings(survey: Survey) -> Iterator[FleetFinding]:
    by_cause: dict[tuple[str, str], list[Lack]] = defaultdict(list)
    for lack in survey.lacks:
        if lack.elsewhere:
            by_cause[lack.member.cluster, lack.elsewhere[0].id].append(lack)
    yield from map(_on_another_cluster, by_cause.values())
    for cluster in survey.clusters:
        yield from _shared_resources(survey, cluster)


def _on_another_cluster(lacks: list[Lack]) -> FleetFinding:
    member, requirement, (provider, *_) = lack = lacks[0]
    link = link_of(member, requirement, lack.what)
    message = (
        f"{link.consumer} of {member.id} needs the {lack.what} on {member.cluster}, where no Application "
        f"installs it; {provider.id} does so on {provider.cluster}"
    )
    if others := [one.member.id for one in lacks if one.member is not member]:
        message += f". The same goes for {listed(others)}"
    found = finding(
        Code.OTHER_CLUSTER,
        message,
        f"install it on {member.cluster} too, unless that cluster comes with it",
        at=requirement.evidence.location,
        applications=(member.id, provider.id, *others),
        objects=[link.consumer],
    )
    return replace(found, chain=[link])


def _shared_resources(survey: Survey, cluster: str) -> Iterator[FleetFinding]:
    owners: dict[Key, list[tuple[Member, Item]]] = defaultdict(list)
    for member in survey.clusters[cluster]:
        for item in summary_of(member).items:
            if not item.is_hook and not is_child_kind(item):
                owners[survey.providers[cluster].true_key(item.key)].append((member, item))
    shared: dict[tuple[str, ...], list[Item]] = defaultdict(list)
    for owned in owners.values():
        if len(ids := tuple(dict.fromkeys(member.id for member, _ in owned))) > 1:
            shared[ids].append(owned[0][1])
    for ids, items in shared.items():
        more = f" and {len(items) - 1} more resources" * (len(items) > 1)
        yield finding(
            Code.SHARED_RESOURCE,
            f"{listed(ids)} each own {items[0].key.ref}{more}, so every sync takes it from the others, and "
            "pruning one deletes it for all",
            "keep it in one Application",
            at=items[0].location,
            applications=ids,
            objects=[items[0].key.ref],
        )
