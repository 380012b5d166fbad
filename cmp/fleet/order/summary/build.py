"""Puts an app's summary together."""

from collections.abc import Iterable
from itertools import chain

from cmp.argocd.timeline import Timeline
from cmp.fleet.model import Member
from cmp.fleet.order.summary.admission import subjects_of, webhooks_of
from cmp.fleet.order.summary.application import add_application
from cmp.fleet.order.summary.calls import call_requirements
from cmp.fleet.order.summary.facilities import STAND_INS, facility_offers, facility_requirements
from cmp.fleet.order.summary.facts import Facts
from cmp.fleet.order.summary.hazards import hazards_of
from cmp.fleet.order.summary.offers import add_offers
from cmp.fleet.order.summary.requirements import requirements_of
from cmp.fleet.order.summary.values import APPLICATION, APPLICATION_SET, Requirement, Summary
from cmp.pipeline import App
from cmp.rules.catalogue import Catalogue


def summarise(member: Member, app: App | None, timeline: Timeline | None) -> Summary:
    """Without an app, all that is known is the Application and the names of its charts."""
    summary = Summary()
    catalogue = Catalogue(app.settings.config.rules if app else ())
    if app:
        _add_resources(Facts(app, timeline or Timeline.as_written(app.graph), catalogue), summary)
    add_application(member, catalogue, summary)
    return summary


def _add_resources(facts: Facts, summary: Summary) -> None:
    # Resources with a generated name are nobody's prerequisite, and never clash.
    summary.items += (item for resource, item in facts.items.items() if resource.has_name or item.is_hook)
    add_offers(facts, summary)
    summary.offers += facility_offers(facts)
    found = chain(requirements_of(facts), facility_requirements(facts), call_requirements(facts))
    is_parent = any(facts.of(APPLICATION, APPLICATION_SET))
    summary.requirements += map(_with_stand_ins, _distinct(found, is_parent))
    summary.has_pods = any(resource.runs_pods and not resource.is_hook for resource in facts.resources)
    summary.hazards += hazards_of(facts)
    summary.webhooks += webhooks_of(facts)
    summary.subjects += subjects_of(facts)


def _distinct(requirements: Iterable[Requirement], is_parent: bool) -> Iterable[Requirement]:
    """One resource stands for all that ask the same. In a parent each counts, as each has its own wave."""
    found: dict[tuple[object, ...], Requirement] = {}
    for one in requirements:
        item = one.evidence.item
        # Only the CRD, in another app, says whether a kind is in a namespace at all.
        who = item if is_parent else item and "." in item.key.type and item.key.type
        found.setdefault(
            (one.keys, one.effect, one.likelihood, one.skips_dry_run, one.fails_without_store, who), one
        )
    return found.values()


def _with_stand_ins(requirement: Requirement) -> Requirement:
    return requirement._replace(
        fallbacks=requirement.fallbacks or STAND_INS.get(requirement.keys[0].type, ())
    )
