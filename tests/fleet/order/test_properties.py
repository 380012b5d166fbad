"""Seeded random fleets, against a simulation of Argo CD that shares no code with the product.

The generator knows what each app really needs. The simulation reads only that, and the waves and steps in the
files. FLEET_SEEDS=2000 runs more of them.
"""

import os
import random
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

import pytest
import yaml

from tests.check.support import config_map
from tests.fleet.order.resources import (
    crd,
    custom,
    external_secret,
    ingress,
    ingress_class,
    secret_store,
    server,
)
from tests.fleet.order.support import WAVE, app, application_set, command, findings, fleet, rolling

SEEDS = range(int(os.environ.get("FLEET_SEEDS", "20")))
# What a provider holds, and what its consumer holds.
TIES = {
    "refused": lambda n: (crd(f"Kind{n}"), custom(f"Kind{n}")),
    "waits": lambda n: (secret_store(f"store-{n}"), external_secret(f"secret-{n}", f"store-{n}")),
    "unhealthy": lambda n: (ingress_class(f"class-{n}"), ingress(f"ingress-{n}", f"class-{n}")),
}


@dataclass
class World:
    """What is true of a fleet, whatever the product makes of it."""

    parents: dict = field(default_factory=dict)
    # Provider, consumer and tie.
    needs: list = field(default_factory=list)
    manual: set = field(default_factory=set)
    paused: set = field(default_factory=set)
    sets: set = field(default_factory=set)

    def children(self, parent):
        return [name for name, its_parent in self.parents.items() if its_parent == parent]


def generate(seed):
    dice, world = random.Random(seed), World()
    groups = ["root"]
    for number in range(dice.choice([0, 0, 1, 2, 3])):
        world.parents[f"group-{number}"] = dice.choice([group for group in groups if group not in world.sets])
        groups.append(f"group-{number}")
        if dice.random() < 0.3:
            world.sets.add(groups[-1])
    names = [f"app-{number}" for number in range(dice.randint(len(groups) + 1, 9))]
    dice.shuffle(names)
    resources = {name: [config_map(name)] for name in names}
    for position, name in enumerate(names):
        world.parents[name] = groups[position] if position < len(groups) else dice.choice(groups)
        if world.parents[name] not in world.sets and dice.random() < 0.08:
            world.manual.add(name)
        if dice.random() < 0.04:
            world.paused.add(name)
            resources[name].append(server("paused", spec={"paused": True}))
    for number in range(dice.randint(1, len(names) + 2)):
        pair = sorted(dice.sample(names, 2), reverse=dice.random() < 0.1)
        tie = dice.choice(["refused", "refused", "waits", "unhealthy"])
        world.needs.append((*pair, tie))
        for name, resource in zip(pair, TIES[tie](number), strict=True):
            resources[name].append(resource)
    share_pinned = dice.choice([0, 0, 0.3, 1])

    def build(name):
        wave = dice.randint(-2, 2) if dice.random() < share_pinned else None
        if name in world.sets:
            children = (app(child, *resources[child]) for child in world.children(name))
            steps = {child: dice.randrange(3) for child in world.children(name)}
            own = rolling(*([child for child in steps if steps[child] == step] for step in range(3)))
            strategy = {"strategy": own} if dice.random() < share_pinned else {}
            return application_set(name, *children, wave=wave, **strategy)
        held = resources.get(name) or map(build, world.children(name))
        return app(name, *held, wave=wave, policy={"automated": None} if name in world.manual else {})

    fleet(*map(build, world.children("root")))
    return world


def written_places(world):
    """Each member's wave, or its step."""
    places = {}
    for parent in set(world.parents.values()) - world.sets:
        for child in yaml.safe_load_all(Path("apps", parent, "all.yaml").read_text()):
            name = child["metadata"]["name"]
            places[name] = int((child["metadata"].get("annotations") or {}).get(WAVE, 0))
            steps = child["spec"].get("strategy", {}).get("rollingSync", {}).get("steps", [])
            for generated in world.children(name) if name in world.sets else ():
                places[generated] = next((at for at, step in enumerate(steps) if selects(step, generated)), 0)
    return places


def selects(step, name):
    return all((name in one["values"]) == (one["operator"] == "In") for one in step["matchExpressions"])


def bootstrap(world, places, held_back=None):
    """The members that are ever applied, and those that turn Healthy, given retries without end."""
    providers = defaultdict(list)
    for provider, consumer, _ in world.needs:
        providers[consumer].append(provider)
    applied, healthy = {"root"}, set()
    while True:
        size = len(applied) + len(healthy)
        for name, parent in world.parents.items():
            ahead = [other for other in world.children(parent) if places[other] < places[name]]
            if parent in applied and healthy.issuperset(ahead):
                applied.add(name)
        synced = applied - world.manual
        for name in synced - world.paused - {held_back}:
            if synced.issuperset(providers[name]) and healthy.issuperset(world.children(name)):
                healthy.add(name)
        if size == len(applied) + len(healthy):
            return applied, healthy


def with_all_well(world):
    """As if the people had synced their apps, and nothing were paused or needed."""
    return World(world.parents, sets=world.sets)


def waits_for(world, places, consumer, provider):
    return consumer not in bootstrap(with_all_well(world), places, held_back=provider)[0]


def hangs(world, places, provider, consumer, _tie):
    return waits_for(world, places, provider, consumer)


def is_reported(found, consumer, provider):
    return any({consumer, provider} <= set(each["applications"]) for each in found)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_generated_fleet(seed):
    world = generate(seed)
    before = written_places(world)
    written = command("order", "--write", "--rolling-sync")
    after, found = written_places(world), findings()
    assert written.status == any(each["severity"] == "error" for each in found), written.err

    for provider, consumer, tie in world.needs:
        holds = not hangs(world, after, provider, consumer, tie)
        if tie == "refused":
            holds = waits_for(world, after, consumer, provider)
        assert holds or is_reported(found, consumer, provider), f"{consumer} needs {provider}: {tie}"

    # Where pins hang the sync whatever we do, it does not matter how far it gets.
    if not any(hangs(world, before, *need) and hangs(world, after, *need) for need in world.needs):
        assert bootstrap(world, after)[1] >= bootstrap(world, before)[1], "an app no longer comes up"
    if not found and not world.manual and not world.paused:
        assert bootstrap(world, after)[1] == {"root", *world.parents}

    # A second run changes nothing, and nor would it if people had written the same order.
    assert command("order", "--rolling-sync").out == ""
    if not found:
        for file in Path("apps").rglob("all.yaml"):
            file.write_text(file.read_text().replace("# autowave", ""))
        assert command("order", "--rolling-sync").out == ""
