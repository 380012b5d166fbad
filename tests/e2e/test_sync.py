"""Applications synced by a real Argo CD, through the shipped plugin.yaml, into a real API server."""

import itertools
import subprocess
import sys

import pytest
import yaml

from tests.e2e.argo_cd import App, crd, manifest

pytestmark = pytest.mark.e2e

WAVE = "argocd.argoproj.io/sync-wave"
APP_NUMBERS = itertools.count(1)


@pytest.fixture
def new_app(argo_cd, tmp_path):
    def create(plugin=True, parameters=None):
        name = f"app-{next(APP_NUMBERS)}"
        (tmp_path / name).mkdir()
        given = [{"name": key, "string": value} for key, value in (parameters or {}).items()]
        source = {"plugin": {"name": "autowave", "parameters": given}} if plugin else {}
        return App(argo_cd, name, tmp_path / name, source)

    return create


def pinned(obj, wave):
    obj["metadata"]["annotations"] = {WAVE: str(wave)}
    return obj


def pod_spec(*mounted, **fields):
    sources = {
        "ConfigMap": lambda name: {"configMap": {"name": name}},
        "Secret": lambda name: {"secret": {"secretName": name}},
        "PersistentVolumeClaim": lambda name: {"persistentVolumeClaim": {"claimName": name}},
    }
    names = [(obj["kind"], obj["metadata"]["name"]) for obj in mounted]
    volumes = [{"name": name, **sources[kind](name)} for kind, name in names]
    mounts = [{"name": name, "mountPath": f"/{name}"} for _, name in names]
    container = {"name": "main", "image": "registry.example/main:1"}
    if not mounted:
        # With empty lists, a bare Pod would stay OutOfSync once its token is mounted.
        return {"containers": [container], **fields}
    return {"containers": [container | {"volumeMounts": mounts}], "volumes": volumes, **fields}


def deployment(name, *mounted):
    template = {"metadata": {"labels": {"app": name}}, "spec": pod_spec(*mounted)}
    spec = {"selector": {"matchLabels": {"app": name}}, "template": template}
    return manifest("apps/v1", "Deployment", name, spec=spec)


def job(name, *mounted):
    return manifest(
        "batch/v1", "Job", name, spec={"template": {"spec": pod_spec(*mounted, restartPolicy="Never")}}
    )


def config_map(name):
    return manifest("v1", "ConfigMap", name, data={"greeting": "hello"})


def web_and_its_settings():
    return deployment("web", config_map("settings")), config_map("settings")


def wave(obj):
    return obj["metadata"].get("annotations", {}).get(WAVE)


def identities(app):
    """Changes if anything is deleted, replaced or restarted."""
    kinds = [("v1", "ConfigMap"), ("apps/v1", "Deployment"), ("v1", "Pod")]
    return {
        obj["metadata"]["uid"]: (obj["kind"], obj["metadata"].get("deletionTimestamp"))
        for kind in kinds
        for obj in app.live(*kind).values()
    }


def comparison_error(app):
    def message():
        conditions = app.status().get("conditions", [])
        return "\n".join(each["message"] for each in conditions if each["type"] == "ComparisonError")

    return app.wait_for("a ComparisonError", message)


def pod_with_a_priority_class(name):
    """Within a wave, Argo CD applies a Pod before a PriorityClass."""
    return (
        manifest("scheduling.k8s.io/v1", "PriorityClass", name, value=1000),
        manifest("v1", "Pod", "agent", spec=pod_spec(priorityClassName=name)),
    )


def pinned_pod_with_an_account(name):
    return (
        manifest("v1", "ServiceAccount", name),
        pinned(
            manifest("v1", "Pod", "setup", spec=pod_spec(serviceAccountName=name, restartPolicy="Never")), -15
        ),
        deployment("web"),
    )


@pytest.mark.parametrize(
    ("objects", "refusal"),
    [
        (pod_with_a_priority_class, "no PriorityClass with name"),
        (pinned_pod_with_an_account, "error looking up service account"),
    ],
)
def test_first_sync_fails_without_the_plugin_and_succeeds_with_it(new_app, objects, refusal):
    native = new_app(plugin=False)
    native.push(*objects(native.name))
    phase, message = native.sync()
    assert phase == "Failed"
    assert refusal in message

    ordered = new_app()
    ordered.push(*objects(ordered.name))
    ordered.deploy()
    assert ordered.status()["sourceType"] == "Plugin"


def test_a_new_crd_gates_its_resources_under_the_shipped_health_override(new_app):
    app = new_app()
    app.push(manifest("shop.example/v1", "Basket", "first"), crd("shop.example/v1", "Basket"))
    app.deploy()
    waves = {each["kind"]: each.get("syncWave", 0) for each in app.status()["resources"]}
    assert waves["CustomResourceDefinition"] < waves["Basket"]
    assert list(app.live("shop.example/v1", "Basket")) == ["first"]


def test_upgrade_adds_an_early_job_and_drops_a_mounted_claim(new_app):
    storage = {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}}
    claim = manifest("v1", "PersistentVolumeClaim", "cache", spec=storage)
    old, new = config_map("settings-1"), config_map("settings-2")
    login = manifest("v1", "Secret", "login", data={"password": "dGVzdA=="})
    app = new_app()
    app.push(deployment("web", old, claim), old, claim)
    app.deploy()
    assert list(app.live("v1", "PersistentVolumeClaim")) == ["cache"]

    app.push(deployment("web", new, login), pinned(job("migrate", new, login), -5), new, login)
    app.deploy()

    assert app.live("batch/v1", "Job")["migrate"]["status"]["succeeded"] == 1
    assert list(app.live("v1", "ConfigMap")) == ["settings-2"]
    assert app.live("v1", "PersistentVolumeClaim") == {}


def test_deletion_removes_the_consumer_before_what_it_mounts(argo_cd, new_app):
    app = new_app()
    app.push(*web_and_its_settings())
    app.deploy()
    web = argo_cd.kubernetes.path_of(app.live("apps/v1", "Deployment")["web"])
    hold = ["test.example/hold"]
    argo_cd.kubernetes.merge(web, {"metadata": {"finalizers": hold}})

    def only_held():
        metadata = argo_cd.kubernetes.call("GET", web)["metadata"]
        return "deletionTimestamp" in metadata and metadata["finalizers"] == hold

    app.delete()
    app.wait_for("the Deployment's pods to go", only_held)
    assert "deletionTimestamp" not in app.live("v1", "ConfigMap")["settings"]["metadata"]

    argo_cd.kubernetes.merge(web, {"metadata": {"finalizers": None}})
    app.wait_for("the Application to go", lambda: not app.exists())
    assert identities(app) == {}


def test_a_pin_conflict_under_fail_arrives_in_the_conditions(new_app):
    settings = pinned(config_map("settings"), 5)
    app = new_app(parameters={"on-conflict": "fail"})
    app.push(pinned(job("migrate", settings), -10), settings)

    message = comparison_error(app)

    assert "Job/migrate (wave -10) needs ConfigMap/settings (wave 5)" in message
    assert "spec.template.spec.volumes[0].configMap" in message
    assert "manifests.yaml:" in message
    assert "Traceback" not in message
    assert "\x1b" not in message


def test_a_broken_render_prunes_nothing(new_app):
    app = new_app()
    web, settings = web_and_its_settings()
    app.push(web, settings)
    app.deploy()
    before = identities(app)
    assert sorted(before.values()) == [("ConfigMap", None), ("Deployment", None), ("Pod", None)]

    def assert_sync_is_refused(reason):
        assert reason in comparison_error(app)
        assert app.sync()[0] == "Error"
        assert identities(app) == before

    app.push(settings, "apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: web\n")
    assert_sync_is_refused("manifests.yaml")

    app.push("# nothing is left\n")
    assert_sync_is_refused("allow-empty")

    (app.folder / "kustomization.yaml").write_text("resources: [manifests.yaml, missing.yaml]\n")
    app.push(settings)
    assert_sync_is_refused("missing.yaml")


def test_an_app_that_does_not_name_the_plugin_is_left_alone(new_app):
    app = new_app(plugin=False)
    app.push(*web_and_its_settings())
    app.deploy()
    assert app.status()["sourceType"] == "Directory"
    assert wave(app.live("v1", "ConfigMap")["settings"]) is None
    assert wave(app.live("apps/v1", "Deployment")["web"]) is None


def test_adopting_a_live_app_and_going_back_restarts_nothing(new_app, tmp_path):
    app = new_app(plugin=False)
    app.source["directory"] = {"exclude": "draft.yaml"}
    (app.folder / "draft.yaml").write_text(yaml.safe_dump(config_map("draft")))
    app.push(*web_and_its_settings())
    app.deploy()
    before = identities(app)
    file = tmp_path / "application.yaml"
    file.write_text(yaml.safe_dump(app.manifest()))

    def switch(*flags):
        adopt = [sys.executable, "-m", "cmp", "adopt", *flags, file]
        file.write_text(subprocess.check_output(adopt, text=True))
        app.apply(yaml.safe_load(file.read_text()))
        app.wait_for_state("OutOfSync", "Healthy")
        app.deploy()
        assert identities(app) == before
        return wave(app.live("v1", "ConfigMap")["settings"])

    assert int(switch()) < 0
    assert switch("--undo") is None


def test_the_ui_is_offered_the_parameters_with_their_types(repo_server, tmp_path):
    (tmp_path / "settings.yaml").write_text(yaml.safe_dump(config_map("settings")))
    offered = repo_server.announced_parameters(tmp_path, {"plugin": {"name": "autowave"}})
    types = {each["name"]: each.get("collectionType", "string") for each in offered}
    assert (types["policy"], types["helm"], types["values"]) == ("string", "string", "array")
