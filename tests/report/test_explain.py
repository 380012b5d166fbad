import json

import pytest

from tests.check.support import config_map, database_app, make, on_terminal, run, save, workload


def explained(objects, *flags):
    return json.loads(run("explain", "--format=json", *flags, objects=objects).out)


def test_each_wave_with_its_gates_and_what_moved():
    assert run("explain", objects=database_app()).out.splitlines() == [
        "Sync wave -10: nothing to wait for",
        "  ConfigMap/settings        from wave 0  passive",
        "  Service/db                from wave 0  passive",
        "Sync wave -1: waits for 1 gate",
        "  StatefulSet/db      gate  from wave 0  goes ahead of Deployment/api (address/store)",
        "Sync wave 0: last, not awaited",
        "  Deployment/api",
        "",
        "4 resources in 3 waves: 3 moved, 1 gate",
    ]


def test_hooks_run_in_each_phase_and_lift_their_namespace():
    objects = [
        make("v1", "Namespace", "demo"),
        workload("Job", "both", hook="PreSync,PostSync"),
        workload("Job", "alarm", hook="SyncFail"),
        workload("Job", "never", hook="Skip"),
        workload("Deployment", "web"),
    ]
    data = explained(objects)
    assert [(wave["phase"], wave["objects"], wave["gates"]) for wave in data["waves"]] == [
        ("PreSync", ["Namespace/demo", "Job/both"], ["Job/both"]),
        ("Sync", ["Deployment/web"], ["Deployment/web"]),
        ("PostSync", ["Job/both"], ["Job/both"]),
        ("SyncFail", ["Job/alarm"], []),
    ]
    assert data["outside"] == ["Job/never"]
    assert "takes no part" in run("explain", "--object=Job/never", objects=objects).out


def test_one_object_gets_the_chain_down_to_a_pin():
    objects = [*database_app()[:-1], workload("Deployment", "api", reads="settings", wave=-3)]
    (found,) = explained(objects, "--object=statefulset/db")["objects"]
    dependency = found["reason"]["edge"]
    assert (found["wave"], dependency["rule"], dependency["field"]) == (
        -4,
        "address/store",
        "spec.template.spec.containers[0].envFrom[0].configMapRef",
    )
    assert [(link["id"], link["reason"]["cause"]) for link in found["chain"]] == [
        ("Deployment/api", "pinned")
    ]
    text = run("explain", "--object=StatefulSet/db", objects=objects).out
    assert f"at {dependency['field']} (<stdin>:{dependency['line']})" in text
    assert "Deployment/api (wave -3) is pinned" in text


def test_a_dropped_dependency_says_why():
    objects = database_app()
    objects[1]["spec"]["template"]["spec"]["volumes"] = [{"name": "a", "secret": {"secretName": "elsewhere"}}]
    _, wants = run("explain", "--object=StatefulSet/db", objects=objects).out.split("Dropped\n")
    assert "StatefulSet/db would go ahead of Deployment/api, but" in wants
    assert "Secret/elsewhere" in wants


def test_kinds_that_no_rule_knows_are_listed():
    objects = [*database_app(), *(make("example.com/v1", "Widget", name) for name in "ab")]
    assert "may be missed:\n  Widget.example.com  2\n" in run("explain", objects=objects).out
    assert explained(objects)["unknown_kinds"] == [
        {"kind": "Widget.example.com", "objects": ["Widget/a", "Widget/b"]}
    ]


def test_namesakes_are_told_apart():
    nameless = {"apiVersion": "batch/v1", "kind": "Job", "metadata": {"generateName": "once-"}}
    objects = [config_map("a", namespace="x"), config_map("a", namespace="z"), nameless, dict(nameless)]
    names = {found["id"] for found in explained(objects)["objects"]}
    assert names == {"ConfigMap/x/a", "ConfigMap/z/a", "Job/once-#1", "Job/once-#2"}
    assert len(explained(objects, "--object=ConfigMap/a")["objects"]) == 2
    assert len(explained(objects, "--object=ConfigMap/z/a")["objects"]) == 1


def test_an_unknown_object_gets_the_nearest_name():
    status, out, err = run("explain", "--object=Deployment/apj", objects=database_app())
    assert (status, out) == (2, "")
    assert "did you mean Deployment/api?" in err


def test_many_passive_objects_are_counted_unless_all_are_asked_for():
    objects = [*database_app(), *(config_map(f"c{number}") for number in range(9))]
    assert "  passive, moved: 10 ConfigMap, 1 Service\n" in run("explain", objects=objects).out
    assert "ConfigMap/c8" in run("explain", "--all", objects=objects).out


@pytest.mark.parametrize(("variables", "has_colour"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_colour_on_a_terminal(tmp_path, variables, has_colour):
    shown = on_terminal("explain", save(tmp_path / "app.yaml", database_app()), **variables)
    assert "StatefulSet/db" in shown
    assert ("\x1b[" in shown) is has_colour


@pytest.mark.parametrize(
    "command",
    ["explain --format=json", "explain --object=Deployment/api", "graph --format=html", "generate --diff"],
)
def test_no_report_shows_a_secret(command):
    secret = make("v1", "Secret", "login", stringData={"URL": "postgres://me:hunter2@db:5432/app"})
    api = workload(
        "Deployment",
        "api",
        pod={"containers": [{"name": "a", "envFrom": [{"secretRef": {"name": "login"}}]}]},
    )
    _, out, err = run(*command.split(), objects=[secret, *database_app()[1:3], api])
    assert "Deployment/api" in out or "Secret/login" in out
    assert "hunter2" not in out + err
