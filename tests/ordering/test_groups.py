"""One resource stands for a large group, with the outcome that all the pairs would have."""

import sys

import pytest

from cmp.model import groups
from tests.ordering import objects as make
from tests.ordering.ordering import order

NAMES = [f"n{number:02}" for number in range(groups.MOST_APART + 3)]


def stores(**more):
    found = [make.workload(f"StatefulSet/{name}", image="postgres:17", **more) for name in NAMES]
    for store in found:
        store["spec"]["template"]["metadata"]["labels"]["app"] = "db"
    return found


def each(build, kind, **more):
    return [build(f"{kind}/{name}", **more) for name in NAMES]


def bindings(**more):
    subjects = [{"kind": "ServiceAccount", "name": "a", "namespace": "demo"}]
    return each(make.obj, "RoleBinding", subjects=subjects, **more)


def but_one(objects, wave, position=7):
    objects[position]["metadata"]["annotations"] = {make.WAVE: str(wave)}
    return objects


DB, ACCOUNT, WEB = make.service("db", 5432), make.obj("ServiceAccount/a"), make.workload("Deployment/web")
CLIENTS, PODS = each(make.client, "Deployment"), each(make.workload, "Deployment", account="a")
OPERATED = [make.rights("a", "example.com", "widgets/status"), make.crd(), each(make.obj, "Widget")]
APPS = {
    "stores": [stores(), DB, CLIENTS],
    "a store pinned later": [but_one(stores(), 3), DB, CLIENTS],
    "a store pinned earlier": [but_one(stores(), -3), DB, CLIENTS],
    "services": [stores(), [make.service(name, spec={"selector": {"app": "db"}}) for name in NAMES]],
    "bindings": [ACCOUNT, bindings(), PODS],
    "a binding pinned too late": [
        ACCOUNT,
        but_one(bindings(), 3),
        each(make.workload, "Job", account="a", wave=1),
    ],
    "two bindings pinned too late": [
        ACCOUNT,
        but_one(but_one(bindings(), 3), 2, position=9),
        each(make.workload, "Job", account="a", wave=1),
    ],
    "selected by a rule": [
        [make.obj(f"PersistentVolume/{name}", labels={"disk": "a"}) for name in NAMES],
        [
            make.obj(f"PersistentVolumeClaim/{name}", spec={"selector": {"matchLabels": {"disk": "a"}}})
            for name in NAMES
        ],
    ],
    "operators": [PODS, OPERATED],
    "installers": [each(make.obj, "Subscription"), each(make.obj, "Widget")],
    "companions": [stores(env={"MODE": "web"}), DB, CLIENTS, WEB, make.service("web")],
    "early hooks": [each(make.workload, "Job", hook="PreSync", account="a"), ACCOUNT, PODS],
    "late hooks": [
        each(make.workload, "Job", hook="PostSync"),
        make.workload("StatefulSet/last", after=[f"Job/{name}" for name in NAMES]),
        PODS,
    ],
    "webhooks": [
        make.server(),
        [make.webhook() | {"metadata": {"name": name}} for name in NAMES],
        [make.crd(), each(make.obj, "Widget")],
    ],
}


def has_stand_in(result):
    dependencies = (*result.graph.dependencies, *result.plan.added_dependencies)
    return any(dependency.rule is groups.GROUP for dependency in dependencies)


def spell_out_every_pair(monkeypatch):
    for name, module in list(sys.modules.items()):
        if name.startswith("cmp.") and hasattr(module, "MOST_APART"):
            monkeypatch.setattr(module, "MOST_APART", 1000)


@pytest.mark.parametrize("on_conflict", ["fix", "fail"])
@pytest.mark.parametrize("app", APPS)
def test_a_stand_in_gives_the_waves_and_errors_of_the_pairs(app, on_conflict, monkeypatch):
    grouped = order(APPS[app], hooks="inline", on_conflict=on_conflict)
    spell_out_every_pair(monkeypatch)
    paired = order(APPS[app], hooks="inline", on_conflict=on_conflict)
    assert has_stand_in(grouped) and not has_stand_in(paired)
    assert (grouped.failed, set(grouped.codes)) == (paired.failed, set(paired.codes))
    assert grouped.steps == paired.steps


@pytest.mark.parametrize(("near", "far"), [NAMES[:2], NAMES[1::-1]])
def test_each_of_many_waiters_takes_its_companion_along_but_no_unsafe_waiter(near, far):
    waiters = each(make.workload, "Deployment", env={"MODE": "auth"})
    paused = make.workload("Deployment/a", env={"MODE": "auth"}, spec={"paused": True})
    between = make.workload("Job/between", after=[f"Deployment/{far}"])
    result = order(
        paused, waiters, make.server("auth"), between, make.forcing(f"Deployment/{near}", "Job/between")
    )
    result.expect(f"Deployment/auth <= Deployment/{far} < Job/between < Deployment/a = 0")


def test_a_large_group_of_waiters_hides_no_later_wait():
    waiters = each(make.workload, "Deployment", env={"MODE": "auth"})
    other = make.workload("StatefulSet/z", env={"MODE": "log"}), make.server("log")
    result = order(waiters, make.server("auth"), *other, make.forcing("StatefulSet/z"))
    assert result.moved_earlier() == {"StatefulSet/z", "Deployment/log"}
