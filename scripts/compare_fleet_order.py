"""Compares the waves that a repository's authors gave their Applications with the order found without them.

    python scripts/compare_fleet_order.py ROOT... [options of `cmp fleet order`]

No file is changed: the waves are taken off in memory. An authors' order is a pair of sibling Applications
in different waves. It is found if the same pair comes out in that order, and reversed if in the other.
"""

from collections import Counter, defaultdict
from dataclasses import replace
from itertools import permutations, product

import typer

from cmp.cli.fleet.options import FleetGiven, with_fleet_options
from cmp.fleet.model import Fleet
from cmp.fleet.order import judge
from cmp.fleet.order.summary.values import APPLICATION
from cmp.fleet.order.tree import DEFAULT_STEP

OUTCOMES = {1: "found", 0: "in one wave", -1: "reversed"}


def without_waves(fleet: Fleet) -> Fleet:
    members = {}
    for member in fleet.members.values():
        if member.summary:
            # A root that lists itself.
            member.summary.items = [
                item._replace(pin=None, step=DEFAULT_STEP) if item.key.type == APPLICATION else item
                for item in member.summary.items
            ]
        members[member.id] = replace(member, pin=None, step=DEFAULT_STEP)
    return replace(fleet, members=members)


def lineage(fleet: Fleet, name: str) -> list[str]:
    return [name, *(ancestor.id for ancestor in fleet.ancestors(fleet.members[name]))]


@with_fleet_options
def compare(given: FleetGiven) -> None:
    fleet = given.see()
    judgement = judge(without_waves(fleet))
    links = {
        pair: dependency.link
        for dependency in judgement.dependencies
        for pair in product(lineage(fleet, dependency.provider), lineage(fleet, dependency.consumer))
    }
    stages, counts, passed = judgement.planned_stages, Counter[str](), defaultdict(list)
    for parent in (None, *fleet.members):
        for first, then in permutations(fleet.children(parent), 2):
            if first.step < then.step:
                outcome = OUTCOMES[
                    (stages[then.id] > stages[first.id]) - (stages[then.id] < stages[first.id])
                ]
                counts[outcome] += 1
                counts[f"{outcome}, of those that a manifest shows"] += (first.id, then.id) in links
                passed[then.id] += [first.id] * (outcome == "reversed")
    sights = Counter(member.sight.value for member in fleet.applications)
    print(f"{len(fleet.applications)} Applications: {dict(sights)}")
    for outcome, count in sorted(counts.items()):
        print(f"{count:6} {outcome}")
    for moved, others in sorted(item for item in passed.items() if item[1]):
        needing = [other for other in others if (moved, other) in links]
        reasons = (f"{link.claim} ({pair[1]})" for pair, link in links.items() if pair[0] == moved != pair[1])
        reason = f"{links[moved, needing[0]].claim} ({needing[0]})" if needing else next(reasons, "")
        print(f"{moved} passes {len(others)}, of which {len(needing)} need it: {reason}")


if __name__ == "__main__":
    typer.run(compare)
