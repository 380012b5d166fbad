"""Waves and steps that people wrote, and those that we wrote earlier."""

from pathlib import Path

import pytest
import yaml

from tests.fleet.order.resources import (
    WIDGET,
    WIDGET_CRD,
    crd,
    custom,
    external_secret,
    ingress,
    ingress_class,
    issuer,
    secret_store,
    server,
)
from tests.fleet.order.support import (
    app,
    application_set,
    assert_left_alone,
    assert_order,
    command,
    contents,
    fleet,
    order,
    remote,
    rolling,
    verdicts,
    waves,
)


def wrong_pins():
    fleet(
        app("network", server("network"), wave=1),
        app("shop", WIDGET, wave=3),
        app("operator", WIDGET_CRD, wave=4),
        app("blog", server("blog"), wave=5),
    )


def test_fix_moves_the_prerequisite_no_further_than_it_must():
    wrong_pins()
    assert "the pin of operator to wave 4 contradicts; it is put in wave 2" in order().err
    assert waves() == {"network": 1, "shop": 3, "operator": 2, "blog": 5}


def test_fail_lists_the_conflict_and_writes_nothing():
    wrong_pins()
    before = contents()
    result = command("order", "--write", "--on-conflict=fail")
    assert (result.status, contents()) == (1, before)
    assert "error[app-order]: Widget/first of shop needs" in result.err


def test_keep_leaves_the_pins_and_warns():
    wrong_pins()
    before = contents()
    assert "warning[app-hang]" in order("--on-conflict=keep").err
    assert contents() == before


def test_an_overridden_pin_takes_along_the_pins_that_it_needs():
    operator = app("operator", WIDGET_CRD, ingress("console", "edge"), wave=2)
    fleet(app("shop", WIDGET, wave=1), operator, app("edge", ingress_class("edge"), wave=2))
    order()
    assert_order("edge = operator < shop")


def test_a_guess_overrides_no_pin():
    fleet(app("issuers", issuer(), wave=1), remote("certs", "cert-manager", wave=2))
    assert verdicts() == ["warning app-hang issuers certs"]
    assert_left_alone()


def test_a_preference_overrides_no_pin():
    fleet(app("stores", secret_store(), wave=1), app("shop", external_secret("token"), wave=1))
    assert_left_alone()


def test_a_right_order_is_left_alone():
    fleet(app("operator", WIDGET_CRD, wave=-7), app("shop", WIDGET), app("blog", server("blog"), wave=9))
    assert_left_alone()


def test_an_app_without_a_pin_follows_one_with():
    fleet(app("operator", WIDGET_CRD, wave=3), app("shop", WIDGET))
    order()
    assert waves() == {"operator": 3, "shop": 4}


def test_no_app_passes_or_joins_a_pin_without_need():
    fleet(
        app("network", server("network"), wave=-1),
        app("operator", WIDGET_CRD),
        app("shop", WIDGET),
        app("blog"),
    )
    order()
    assert_order("network < operator < shop = blog = last")


def test_a_wave_of_ours_is_removed_with_its_reason():
    fleet(app("operator", WIDGET_CRD), app("shop", WIDGET))
    before = Path("apps/root/all.yaml").read_text()
    order()
    app("shop", server("shop"))
    assert command("order", "--check").status == 1
    order()
    assert Path("apps/root/all.yaml").read_text() == before


def test_a_wave_of_ours_keeps_its_number_while_it_is_right():
    fleet(app("crds", WIDGET_CRD), app("operator", WIDGET, crd("Gadget")), app("shop", custom("Gadget")))
    order()
    app("shop", server("shop"))
    order()
    assert waves() == {"crds": -2}


def test_a_wave_of_ours_stays_while_its_reason_may_be_out_of_sight():
    fleet(app("operator", WIDGET_CRD), app("shop", WIDGET))
    order()
    file = Path("apps/root/all.yaml")
    file.write_text(file.read_text().replace("path: apps/shop", "path: apps/shop\n    plugin: {name: other}"))
    assert_left_alone()


def test_an_app_that_is_out_of_sight_keeps_its_wave_while_the_rest_changes():
    fleet(app("operator", WIDGET_CRD), app("shop", WIDGET), app("blog"))
    order()
    file = Path("apps/root/all.yaml")
    file.write_text(
        file.read_text().replace("path: apps/operator", "path: apps/operator\n    plugin: {name: other}")
    )
    app("blog", crd("Gadget"))
    app("shop", WIDGET, custom("Gadget"))
    order()
    assert_order("operator < shop", "blog < shop")


def one_set(**spec):
    blog = app("blog", server("blog"))
    fleet(application_set("apps", app("operator", WIDGET_CRD), app("shop", WIDGET), blog, **spec))


def test_only_the_flag_starts_rolling_sync():
    one_set()
    before = contents()
    assert "--write --rolling-sync" in order(status=1).err
    assert contents() == before
    assert "RollingSync takes over" in order("--rolling-sync").err
    assert_order("operator < shop = blog = last")


def test_our_steps_are_kept_up_to_date_without_the_flag():
    one_set()
    before = Path("apps/root/all.yaml").read_text()
    order("--rolling-sync")
    app("blog", crd("Gadget"))
    app("operator", WIDGET_CRD, custom("Gadget"))
    order()
    assert_order("blog < operator < shop")
    app("operator", server("operator"))
    order()
    assert Path("apps/root/all.yaml").read_text() == before


def test_one_set_for_two_clusters_gets_steps_that_fit_both():
    generated = application_set("apps", app("operator", WIDGET_CRD), app("shop", WIDGET))
    spec, sites = generated["spec"], {"list": {"elements": [{"site": "east"}, {"site": "west"}]}}
    spec["generators"] = [{"matrix": {"generators": [*spec["generators"], sites]}}]
    spec["template"]["metadata"]["name"] = "{{app}}-{{site}}"
    spec["template"]["spec"]["destination"]["server"] = "https://{{site}}.example"
    fleet(generated)
    order("--rolling-sync")
    assert_order("operator-east = operator-west < shop-east = shop-west")


def test_right_steps_of_the_users_are_left_alone():
    one_set(strategy=rolling(["operator", "blog"], ["shop"]))
    assert command("check").status == 0
    assert_left_alone("--rolling-sync")


def test_an_application_in_none_of_the_users_steps_is_reported():
    one_set(strategy=rolling(["operator"], ["shop"]))
    assert verdicts() == ["warning never-synced blog"]
    assert_left_alone()


def selected():
    """The Applications that each step selects, as the controller reads it."""
    [written] = yaml.safe_load_all(Path("apps/root/all.yaml").read_text())
    return [
        [
            name
            for name in ("blog", "operator", "shop")
            if all((name in one["values"]) == (one["operator"] == "In") for one in step["matchExpressions"])
        ]
        for step in written["spec"]["strategy"]["rollingSync"]["steps"]
    ]


@pytest.mark.parametrize(
    ("steps", "mended"),
    [
        ([["shop"], ["operator", "blog"]], [["operator"], ["shop"], ["blog"]]),
        ([["blog"], ["operator", "shop"]], [["blog"], ["operator"], ["shop"]]),
    ],
)
def test_wrong_steps_of_the_users_gain_one_of_ours_while_it_is_needed(steps, mended):
    one_set(strategy=rolling(*steps))
    before = contents()
    assert command("order", "--write", "--on-conflict=fail").status == 1
    order("--on-conflict=keep")
    assert contents() == before
    assert "it is put in a step ahead of your step" in order().err
    assert (selected(), verdicts()) == (mended, [])
    app("shop")
    order()
    assert contents()["apps/root/all.yaml"] == before["apps/root/all.yaml"]


def test_what_an_added_step_needs_comes_along():
    one_set(strategy=rolling(["shop"], ["operator"], ["blog"]))
    app("operator", WIDGET_CRD, ingress("console", "edge"))
    app("blog", ingress_class("edge"))
    order()
    assert_order("blog <= operator < shop")
    assert verdicts() == []


def test_an_added_step_follows_a_new_need():
    one_set(strategy=rolling(["operator", "shop", "blog"]))
    order()
    app("blog", crd("Gadget"))
    app("operator", WIDGET_CRD, custom("Gadget"))
    order()
    assert selected() == [["blog"], ["operator"], ["shop"]]


def test_steps_in_brackets_are_left_to_the_user():
    one_set(strategy=rolling(["shop"], ["operator", "blog"]))
    file = Path("apps/root/all.yaml")
    file.write_text(yaml.safe_dump(yaml.safe_load(file.read_text()), default_flow_style=True))
    before = contents()
    assert "It would put operator in a step ahead of your step 1" in order(status=1).err
    assert contents() == before
