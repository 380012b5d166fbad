"""Whatever syncs in one wave must sync in ours, though the workloads of a release have hidden waits."""

import random

import pytest

from tests.ordering import objects as make
from tests.ordering.ordering import flatten, order

SEEDS = range(300)


def generate(seed, labelled=True):
    """An app, and what each of its resources really waits for. The waits have no cycle, so one wave syncs."""
    dice = random.Random(seed)
    label = dice.choice(["app.kubernetes.io/instance", "release", "app.kubernetes.io/part-of"])
    labels = {label: "product"} if labelled else None
    names = dice.sample("abcdefgh", dice.randint(2, 6))
    kinds = {
        name: dice.choice(["Deployment", "Deployment", "StatefulSet", "DaemonSet", "Job"]) for name in names
    }
    servers = [name for name in names if kinds[name] != "Job"]
    # One store alone is taken to wait for nothing, so there are two parts of one database, or none.
    stores = dice.sample(servers, 2) if len(servers) > 2 and dice.random() < 0.5 else []
    operator = dice.choice(servers) if servers else None

    app, waits = [], {}
    for number, name in enumerate(names):
        awaited = [earlier for earlier in names[:number] if dice.random() < 0.5]
        named = [one for one in awaited if one in servers and dice.random() < 0.4]
        ref = f"{kinds[name]}/{name}"
        waits[ref] = [f"{kinds[one]}/{one}" for one in awaited]
        app += [
            make.workload(
                ref,
                labels=labels,
                image="mongo" if name in stores else name,
                env={f"{one.upper()}_URL": f"http://{one}:80" for one in named},
                account="operator" if name == operator else None,
            ),
            make.service(name),
        ]
    app.append(make.rights("operator", "example.com", "widgets/status"))
    if operator and dice.random() < 0.7:
        app += [make.crd(), make.obj("Widget/w")]
        if dice.random() < 0.5:
            app.append(make.webhook(server=operator))
    for ref in dice.sample(["Deployment/client", "Job/import"], dice.randint(0, 2)) if servers else ():
        host = dice.choice(servers)
        waits[ref] = [f"{kinds[host]}/{host}"]
        app.append(make.client(ref, host=host))
    return flatten(app), waits


def stuck_gate(steps, waits):
    """Argo CD applies a wave, and waits until it is Healthy unless it is the last."""
    for wave in sorted(set(steps.values()))[:-1]:
        applied = {ref for ref, step in steps.items() if step <= wave}
        healthy = set()
        while ready := {ref for ref in applied - healthy if healthy.issuperset(waits.get(ref, ()))}:
            healthy |= ready
        if applied != healthy:
            return min(applied - healthy)
    return None


@pytest.mark.parametrize("policy", ["minimal", "layered", "tiered"])
def test_no_hidden_wait_inside_a_release_hangs_the_sync(policy):
    split = 0
    for seed in SEEDS:
        app, waits = generate(seed)
        steps = order(app, policy=policy).steps
        assert stuck_gate(steps, waits) is None, (seed, steps, waits)
        split += any(steps[ref].wave < 0 for ref in waits)
    assert split > len(SEEDS) / 4, "hardly any workload moves, so the test shows little"


def test_without_the_labels_the_simulator_finds_hangs():
    apps = (generate(seed, labelled=False) for seed in range(30))
    assert any(stuck_gate(order(app).steps, waits) for app, waits in apps)
