"""No order may hang a sync that would have come through."""

from pathlib import Path

import pytest
import yaml

from tests.check.support import config_map, make, save, stranded_job
from tests.fleet.order.resources import (
    WIDGET,
    WIDGET_CRD,
    controller,
    crd,
    custom,
    external_secret,
    ingress,
    ingress_class,
    project,
    reader,
    secret,
    secret_store,
    server,
    webhook,
    with_pod,
)
from tests.fleet.order.support import (
    app,
    application_set,
    assert_left_alone,
    findings,
    fleet,
    in_namespace,
    manual,
    order,
    remote,
    verdicts,
    waves,
)
from tests.fleet.seeing.support import OWN_SERVER, cluster

PAUSED = server("paused", spec={"paused": True})
LEFT_ALONE = {"autowave/leave-alone": "true"}


def unknown(name="mystery", **rest):
    return remote(name, "nobody-knows-this", **rest)


UNSAFE = {
    "synced by hand": lambda: [manual("operator", WIDGET_CRD)],
    "switched off": lambda: [app("operator", WIDGET_CRD, policy={"automated": {"enabled": False}})],
    "paused": lambda: [app("operator", WIDGET_CRD, PAUSED)],
    "left alone": lambda: [app("operator", WIDGET_CRD, notes=LEFT_ALONE)],
    "needs one synced by hand": lambda: [
        app("operator", WIDGET_CRD, ingress("web", "edge")),
        manual("edge", ingress_class("edge")),
    ],
    "may need an unknown app": lambda: [app("operator", WIDGET_CRD, reader("web", "token")), unknown()],
    "beside one synced by hand": lambda: [
        app("platform", app("operator", WIDGET_CRD), manual("tool", secret("a")))
    ],
    "needs one synced by hand under another parent": lambda: [
        app("platform", app("operator", WIDGET_CRD, ingress("web", "edge"))),
        manual("edge", ingress_class("edge")),
    ],
    "in a parent that lists the root": lambda: [
        app("platform", app("operator", WIDGET_CRD), app("root", namespace="argocd"))
    ],
    "beside a Sync hook and an app synced by hand": lambda: [
        app("operator", WIDGET_CRD),
        manual("tool", secret("a")),
        with_pod("Job", "notify", annotations={"argocd.argoproj.io/hook": "Sync"}),
    ],
    "beside an unknown app": lambda: [app("platform", app("operator", WIDGET_CRD), unknown())],
}


@pytest.mark.parametrize("providers", UNSAFE.values(), ids=UNSAFE)
def test_an_unsafe_provider_is_a_warning_and_no_gate(providers):
    fleet(*providers(), app("shop", WIDGET), app("blog", WIDGET | {"metadata": {"name": "second"}}))
    assert "warning unsafe-provider blog operator shop" in verdicts()
    assert_left_alone()


@pytest.mark.parametrize("bystander", [lambda: manual("other", secret("a")), lambda: unknown("other")])
def test_an_unsafe_bystander_stays_in_the_last_wave(bystander):
    fleet(app("operator", WIDGET_CRD), app("shop", WIDGET), bystander())
    order()
    assert waves() == {"operator": -1}


@pytest.mark.parametrize("doubt", [with_pod("Job", "once"), reader("web", "made-by-hand")])
def test_a_doubtful_provider_goes_earlier_only_for_a_refusal(doubt):
    fleet(app("stores", secret_store(), doubt), app("shop", external_secret("token")))
    assert_left_alone()
    fleet(app("stores", WIDGET_CRD, doubt), app("shop", WIDGET))
    assert "warning[fragile-gate]: root awaits stores in wave -1" in order().err
    assert waves() == {"stores": -1}


def test_an_app_whose_own_sync_hangs_is_no_gate():
    fleet(app("operator", WIDGET_CRD, *stranded_job()), app("shop", WIDGET))
    assert "warning unsafe-provider shop operator" in verdicts()
    assert_left_alone()


def test_no_gate_waits_for_an_app_that_is_synced_by_hand_under_another_parent():
    team = app("team", app("operator", WIDGET_CRD, ingress("web", "edge")), app("shop", WIDGET))
    fleet(team, manual("edge", ingress_class("edge")))
    assert verdicts() == ["warning unsafe-provider shop operator"]
    assert_left_alone()


def test_a_preference_makes_no_gate_of_what_needs_a_doubtful_app():
    edge = app("edge", ingress_class("edge"), with_pod("Job", "once"))
    fleet(edge, app("stores", secret_store(), ingress("web", "edge")), app("shop", external_secret("token")))
    assert_left_alone()


def test_a_secret_that_the_apps_own_job_creates_is_no_doubt():
    job = controller("stores", "", "secrets", verbs=["create"], kind="Job")
    for resource in job:
        resource["metadata"]["annotations"] = {"argocd.argoproj.io/hook": "PreSync"}
    fleet(app("stores", secret_store(), reader("web", "tls"), *job), app("shop", external_secret("token")))
    order()
    assert waves() == {"stores": -1}


def test_a_gate_takes_along_its_parents_project_and_namespace():
    operator = app("operator", WIDGET_CRD, server("operator"), project="team", policy={"syncOptions": []})
    fleet(
        project("team"),
        make("v1", "Namespace", "operator"),
        config_map("idle"),
        operator,
        app("shop", WIDGET),
    )
    order()
    resources = yaml.safe_load_all(Path("apps/root/all.yaml").read_text())
    moved = [each["kind"] for each in resources if each["metadata"].get("annotations")]
    assert moved == ["AppProject", "Namespace", "Application"]
    assert verdicts() == []


def test_a_gate_takes_along_the_secret_of_its_cluster():
    there = {"destination": {"name": "east", "namespace": "team"}}
    known = in_namespace("argocd", cluster("east", "https://east.example"))
    fleet(known, app("operator", WIDGET_CRD, **there), app("shop", WIDGET, **there))
    order()
    assert waves() == {"east": -1, "operator": -1}


def test_a_set_takes_along_the_cluster_secret_that_it_selects():
    sets = [
        application_set(f"{name}s", app(name, held))
        for name, held in (("operator", WIDGET_CRD), ("shop", WIDGET))
    ]
    for each in sets:
        each["spec"]["generators"] = [
            {"matrix": {"generators": [*each["spec"]["generators"], {"clusters": {}}]}}
        ]
    fleet(in_namespace("argocd", cluster("hub", OWN_SERVER)), *sets)
    order()
    assert waves() == {"hub": -1, "operators": -1}


def test_a_project_comes_along_through_kustomize(tool):
    tool("kustomize")
    fleet(project("team"), app("operator", WIDGET_CRD, project="team"), app("shop", WIDGET))
    save(Path("apps/root/kustomization.yaml"), "namespace: argocd\nresources: [all.yaml]\n")
    order()
    assert waves() == {"team": -1, "operator": -1}


def test_the_project_of_a_grandchild_comes_too():
    platform = app("platform", app("operator", WIDGET_CRD, project="team"))
    fleet(project("team"), platform, app("shop", WIDGET))
    order()
    assert waves() == {"team": -1, "platform": -1}


def test_consumers_go_later_where_the_provider_cannot_go_earlier():
    """The parent's own Deployment is not ours to move."""
    fleet(*webhook("argocd", "example.com", "widgets"), app("shop", WIDGET), manual("tool", secret("a")))
    order()
    assert waves() == {"shop": 1, "tool": 1}


def test_a_root_that_lists_itself_stays_in_the_last_wave():
    children = [app("network", server("network"), wave=-1), app("operator", WIDGET_CRD), app("shop", WIDGET)]
    fleet(app("root", namespace="argocd"), *children)
    order()
    assert waves() == {"network": -1, "shop": 1, "root": 1}
    assert verdicts() == []


def test_a_root_that_waits_for_itself_is_reported():
    fleet(app("root", namespace="argocd"), app("shop", server("shop"), wave=1))
    assert verdicts() == ["warning fragile-gate root"]


def test_a_pin_that_awaits_an_app_synced_by_hand_is_reported():
    fleet(manual("operator", WIDGET_CRD, wave=-1), app("shop", WIDGET))
    assert verdicts() == ["warning fragile-gate operator"]
    assert_left_alone()


def test_a_parents_own_resource_follows_its_child():
    skipping = custom(
        "Widget", annotations={"argocd.argoproj.io/sync-options": "SkipDryRunOnMissingResource=true"}
    )
    fleet(skipping, app("operator", WIDGET_CRD))
    order()
    assert waves() == {"operator": -1}


def test_no_wave_helps_a_parent_whose_dry_run_fails():
    fleet(WIDGET, app("operator", WIDGET_CRD, wave=-1))
    assert verdicts() == ["error late-crd root operator"]


def crossed_parents(wave=None):
    """Each parent's gate needs something that the other parent holds back."""
    left = [
        app("a", crd("Apple"), ingress("a", "d"), wave=wave),
        app("b", custom("Apple"), ingress_class("b")),
    ]
    right = [
        app("c", crd("Cherry"), ingress("c", "b"), wave=wave),
        app("d", custom("Cherry"), ingress_class("d")),
    ]
    fleet(app("left", *left), app("right", *right))


def test_parents_that_sync_side_by_side_are_not_made_to_wait_for_each_other():
    crossed_parents()
    order(status=1)
    assert len(waves("left") | waves("right")) == 1
    [left_over] = findings()
    assert "under different parents would wait for each other" in left_over["remedy"]


def test_pins_by_which_they_do_are_an_error():
    crossed_parents(wave=-1)
    [found] = findings()
    assert (found["severity"], found["code"], sorted(found["applications"])) == (
        "error",
        "app-hang",
        [*"abcd"],
    )


def test_a_set_with_a_child_synced_by_hand_gets_no_steps():
    fleet(application_set("apps", manual("operator", WIDGET_CRD), manual("shop", WIDGET)))
    assert_left_alone("--rolling-sync")


def test_our_wave_is_taken_from_an_app_that_is_now_synced_by_hand():
    fleet(app("operator", WIDGET_CRD), app("shop", WIDGET))
    order()
    file = Path("apps/root/all.yaml")
    file.write_text(file.read_text().replace("automated: {}", "automated: null", 1))
    order()
    assert waves() == {}
