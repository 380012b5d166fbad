"""What `check` says of the order, and what `order` prints."""

import json
import subprocess
from pathlib import Path

import pytest
import yaml

from tests.check.support import config_map, run, save
from tests.fleet.order.resources import (
    WIDGET,
    WIDGET_CRD,
    crd,
    custom,
    database,
    external_secret,
    ingress,
    ingress_class,
    project,
    reader,
    secret,
    secret_store,
    server,
)
from tests.fleet.order.support import (
    RETRY_FOR_EVER,
    SKIP_DRY_RUN,
    WAVE,
    app,
    application_set,
    assert_left_alone,
    assert_order,
    command,
    contents,
    findings,
    fleet,
    in_namespace,
    order,
    verdicts,
    waves,
)


def test_a_finding_names_both_apps_the_resource_its_place_and_the_remedy():
    fleet(app("operator", WIDGET_CRD), app("shop", server("shop"), WIDGET))
    [found] = findings()
    lines = Path(found["file"]).read_text().splitlines()
    assert (found["file"], lines[found["line"] - 1]) == ("apps/shop/all.yaml", "kind: Widget")
    assert found["message"] == (
        "Widget/first of shop needs CustomResourceDefinition/widgets.example.com of operator, "
        "but shop does not wait for operator, so its first sync fails"
    )
    assert found["remedy"] == "run `cmp fleet order --write`, or put operator ahead of shop in root"


def test_a_late_provider_is_one_finding_that_leads_to_each_consumer():
    consumers = [app(name, external_secret("a"), external_secret("b"), wave=1) for name in ("shop", "blog")]
    fleet(*consumers, app("stores", secret_store(), wave=2))
    [found] = findings()
    assert (found["severity"], found["code"]) == ("error", "app-hang")
    assert [link["file"] for link in found["chain"]] == ["apps/blog/all.yaml", "apps/shop/all.yaml"]


@pytest.mark.parametrize(
    ("policy", "severity"),
    [
        (SKIP_DRY_RUN | RETRY_FOR_EVER, "warning"),
        (SKIP_DRY_RUN | {"retry": {"limit": 10}}, "warning"),
        (
            SKIP_DRY_RUN | {"retry": {"limit": 3, "backoff": {"duration": "2m", "maxDuration": "1h"}}},
            "warning",
        ),
        (SKIP_DRY_RUN | {"retry": None}, "error"),
        (RETRY_FOR_EVER, "error"),
        ({"automated": None}, "warning"),
    ],
)
def test_a_consumer_that_expects_to_be_refused_is_a_warning(policy, severity):
    fleet(app("operator", WIDGET_CRD), app("shop", WIDGET, policy=policy))
    assert verdicts() == [f"{severity} app-order shop operator"]


def test_no_retry_cures_a_hang():
    fleet(app("operator", WIDGET_CRD), app("shop", WIDGET, policy=SKIP_DRY_RUN | RETRY_FOR_EVER, wave=-1))
    assert verdicts() == ["error app-hang shop operator"]


def cycle(**rest):
    return [
        app("certs", crd("Cert"), custom("Monitor"), **rest),
        app("metrics", crd("Monitor"), custom("Cert"), **rest),
    ]


def test_the_members_of_a_cycle_share_a_wave_and_the_rest_is_ordered():
    fleet(*cycle(), app("shop", custom("Cert")), app("operator", WIDGET_CRD), app("blog", WIDGET))
    order(status=1)
    assert_order("certs = metrics < shop", "operator < blog")
    [found] = findings()
    assert (found["code"], sorted(found["applications"])) == ("app-cycle", ["certs", "metrics"])
    assert {"Cert/first", "Monitor/first"} <= set(found["objects"])


def test_the_way_out_of_a_cycle_works():
    fleet(*cycle(policy=SKIP_DRY_RUN | RETRY_FOR_EVER))
    assert command("check").status == 0
    assert_left_alone()


def test_a_gate_that_needs_its_own_consumer_is_a_cycle():
    fleet(app("operator", WIDGET_CRD, ingress("web", "edge")), app("edge", WIDGET, ingress_class("edge")))
    assert verdicts() == ["error app-cycle edge operator"]
    assert_left_alone()


def test_a_cycle_between_parents_says_so():
    left = app("left", app("a", crd("Apple")), app("b", custom("Cherry")))
    fleet(left, app("right", app("c", crd("Cherry")), app("d", custom("Apple"))))
    [found] = findings()
    assert found["code"] == "app-cycle"
    assert "one parent" in found["remedy"]


def test_a_kind_that_nobody_provides_is_taken_to_be_installed():
    fleet(app("shop", WIDGET))
    assert verdicts() == []
    [unmet] = json.loads(command("explain", "--format=json").out)["unmet"]
    assert (unmet["consumer"], unmet["what"]) == ("shop", "kind Widget.example.com")


def test_a_kind_on_another_cluster_is_a_warning():
    elsewhere = {"server": "https://other.example", "namespace": "shop"}
    fleet(app("operator", WIDGET_CRD), app("shop", WIDGET, destination=elsewhere))
    assert verdicts() == ["warning other-cluster shop operator"]


def test_a_resource_with_two_owners_is_a_warning():
    shared = [config_map("a"), config_map("b")]
    fleet(app("one", *shared, namespace="team"), app("two", *shared, namespace="team"), app("three", *shared))
    assert verdicts() == ["warning shared-resource one two"]


def test_the_health_checks_are_asked_for_once_and_only_where_waves_need_them():
    def reminders():
        return command("check").out.count("[child-app-wave]")

    fleet(app("a", app("operator", WIDGET_CRD), app("b", WIDGET)), app("shop", WIDGET))
    assert reminders() == 0
    order()
    assert reminders() == 1
    save(Path(".autowave-fleet.yaml"), "version: 1\nhealth-checks: [Application]\n")
    assert reminders() == 0


def test_waves_in_a_root_file_order_nothing():
    save(Path("root.yaml"), [app("operator", WIDGET_CRD, wave=-1), app("shop", WIDGET)])
    assert verdicts() == ["error app-order shop operator", "warning ignored-wave operator"]
    assert_order("operator = shop")


def test_a_wave_in_the_template_of_a_set_orders_nothing():
    generated = application_set("apps", app("shop", server("shop")))
    generated["spec"]["template"]["metadata"]["annotations"] = {WAVE: "2"}
    fleet(generated)
    assert verdicts() == ["warning ignored-wave shop"]


def test_a_folder_as_the_root_is_ordered():
    fleet(app("operator", WIDGET_CRD), app("shop", WIDGET))
    result = run("fleet", "order", "apps/root", "--write", "--jobs=1")
    assert (result.status, waves()) == (0, {"operator": -1})
    assert "its waves count only if one does" in result.err


def test_the_diff_is_what_write_does():
    fleet(app("operator", WIDGET_CRD), app("shop", WIDGET))
    before, shown = contents(), command("order")
    assert (shown.status, contents()) == (0, before)
    subprocess.run(["git", "apply"], input=shown.out, text=True, check=True)
    assert waves() == {"operator": -1}
    assert_left_alone()


def test_check_and_write_exclude_each_other():
    assert command("order", "--check", "--write").status == 2


def test_nothing_is_written_while_an_app_fails_to_render():
    fleet(app("operator", WIDGET_CRD), app("shop", WIDGET), app("blog"))
    save(Path("apps/blog/all.yaml"), "apiVersion: v1\nkind: ConfigMap\nmetadata: {\n")
    before, result = contents(), command("order", "--write")
    assert (result.status, contents()) == (2, before)
    assert "apps/blog/all.yaml" in result.err


def chart_of(*children, **source):
    fleet(*children)
    save(Path("apps/root/Chart.yaml"), "apiVersion: v2\nname: root\nversion: 1.0.0\n")
    save(Path("apps/root/templates/all.yaml"), list(children))
    [root] = yaml.safe_load_all(Path("root.yaml").read_text())
    root["spec"]["source"] |= source
    save(Path("root.yaml"), [root])


def test_a_chart_without_the_plugin_gets_its_waves_printed(tool):
    tool("helm")
    chart_of(app("operator", WIDGET_CRD), app("shop", WIDGET))
    before, result = contents(), command("order", "--write")
    assert (result.status, contents()) == (1, before)
    assert "It would put operator in wave -1" in result.err
    assert command("order", "--check").status == 1


def test_a_chart_with_the_plugin_keeps_projects_ahead_of_a_moved_grandchild(tool):
    tool("helm")
    platform = app("platform", app("operator", WIDGET_CRD, project="team"))
    chart_of(
        in_namespace("argocd", project("team")), platform, app("shop", WIDGET), plugin={"name": "autowave"}
    )
    order()
    assert_order("operator < shop")
    assert verdicts() == []


def test_a_wrong_pin_in_a_chart_is_outweighed_for_good(tool):
    tool("helm")
    chart_of(app("operator", WIDGET_CRD, wave=2), app("shop", WIDGET, wave=1), plugin={"name": "autowave"})
    order()
    assert_order("operator < shop")


def test_no_value_of_a_secret_is_shown():
    url = secret("url") | {"stringData": {"url": "postgres://me:hunter2@db.first.svc:5432/shop"}}
    fleet(app("first", *database("db")), app("then", url, reader("migrate", "url", "Job")))
    assert verdicts() == ["warning app-order then first"]
    said = [command(*line.split()) for line in ("check", "explain", "explain --format=json", "order")]
    assert not any(word in result.out + result.err for result in said for word in ("hunter2", "db.first"))
