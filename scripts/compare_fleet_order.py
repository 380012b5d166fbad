"""Compares the waves that a repository's authors gave their Applications with the order found without them.

    python scripts/compare_fleet_order.py ROOT... [options of `cmp fleet order`]

No file is changed: the waves are taken off in memory. An authors' order is a pair of sibling Applications
in different waves. It is found if the same pair comes out in that order, and reversed if in the other.
"""

from collections import Counter
from dataclasses import replace
from itertools import permutations

import typer

from cmp.cli.fleet.options import FleetGiven, with_fleet_options
from cmp.fleet.model import Fleet
from cmp.fleet.order import judge
from cmp.fleet.order.summary.values import APPLICATION
from cmp.fleet.order.tree import DEFAULT_STEP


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


@with_fleet_options
def compare(given: FleetGiven) -> None:
    fleet = given.see()
    judgement = judge(without_waves(fleet))
    stages, counts = judgement.planned_stages, Counter[str]()
    for parent in (None, *fleet.members):
        for first, then in permutations(fleet.children(parent), 2):
            if first.step < then.step:
                lead = stages[then.id] - stages[first.id]
                counts["found" if lead > 0 else "reversed" if lead < 0 else "in one wave"] += 1
                if lead < 0:
                    counts[f"  by {then.id} going earlier"] += 1
    print(
        f"{len(fleet.applications)} Applications, {dict(Counter(m.sight.value for m in fleet.applications))}"
    )
    for outcome, count in sorted(counts.items(), reverse=True):
        print(f"{count:6} {outcome}")
    for dependency in judgement.dependencies:
        if dependency.provider in judgement.moved and dependency.consumer in fleet.members:
            link = dependency.link
            print(f"{dependency.provider} {dependency.order} than {dependency.consumer}: {link.claim}")


if __name__ == "__main__":
    typer.run(compare)
