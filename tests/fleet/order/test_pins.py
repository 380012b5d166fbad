"""Waves and steps that people wrote, and those that we wrote earlier."""

from pathlib import Path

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


def rolling(*steps):
    expressions = [[{"key": "app", "operator": "In", "values": list(step)}] for step in steps]
    return {
        "type": "RollingSync",
        "rollingSync": {"steps": [{"matchExpressions": one} for one in expressions]},
    }


def one_set(**spec):
    fleet(application_set("apps", app("operator", WIDGET_CRD), app("shop", WIDGET), app("blog"), **spec))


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


def test_right_steps_of_the_users_are_left_alone():
    one_set(strategy=rolling(["operator", "blog"], ["shop"]))
    assert command("check").status == 0
    assert_left_alone("--rolling-sync")


def test_wrong_steps_of_the_users_are_reported():
    one_set(strategy=rolling(["shop"], ["operator"]))
    assert {"error app-hang shop operator", "warning never-synced blog"} <= set(verdicts())
    before = contents()
    order("--rolling-sync", status=1)
    assert contents() == before
