import pytest

from cmp.argocd.application import Application
from tests.render.support import CHART, config_map, write
from tests.sources.support import OURS, application, bodies, names, render, seen


@pytest.fixture
def chart(checkout):
    return write(checkout / "app", CHART)


def test_each_source_has_an_outcome_of_its_own(new_run, checkout):
    jsonnet = "function(name) {apiVersion: 'v1', kind: 'ConfigMap', metadata: {name: name}}"
    write(checkout, {"plain/a.yaml": config_map("a"), "code/a.jsonnet": jsonnet})
    code = {
        "path": "code",
        "directory": {"jsonnet": {"tlas": [{"name": "name", "value": "$ARGOCD_APP_NAME"}]}},
    }
    plain, broken, evaluated = new_run().render(
        application({"path": "plain"}, {"path": "absent"}, {"ref": "a"}, code)
    )
    assert (plain.chunks[0].name, plain.renderer, plain.in_working_tree) == (
        "plain/a.yaml",
        "directory",
        True,
    )
    assert "has no folder absent" in broken.error
    assert names(evaluated) == ["shop"]


def test_override_files_patch_the_source(new_run, chart):
    write(chart, {".argocd-source.yaml": "helm: {releaseName: all, values: 'a: b'}"})
    write(chart, {".argocd-source-shop.yaml": "helm: {releaseName: own}", ".argocd-source-blog.yaml": "{"})
    [echo] = bodies(render(new_run(), {"path": "app", "helm": {"namespace": "other"}}))
    assert (echo["metadata"], echo["values"]) == ({"name": "own", "namespace": "other"}, {"a": "b"})


def test_our_plugin_is_rendered_from_its_parameters(new_run, chart):
    parameters = [
        {"name": "helm", "string": "releaseName: own"},
        {"name": "set", "array": ["a=b"]},
        {"name": "policy", "string": "minimal"},
        {"name": "hooks", "string": ""},
    ]
    env = [{"name": "POLICY", "value": "tiered"}, {"name": "NAMESPACE", "value": "$ARGOCD_APP_NAME"}]
    outcome = render(
        new_run(), {"path": "app", "plugin": {"name": "autowave", "parameters": parameters, "env": env}}
    )
    [echo] = bodies(outcome)
    assert (echo["metadata"], echo["values"]) == ({"name": "own", "namespace": "shop"}, {"a": "b"})
    assert outcome.parameters == {"policy": "minimal", "namespace": "shop"}
    assert render(new_run(), {"path": "app"}).parameters is None


def test_another_plugin_is_unseen_until_the_user_says_what_it_stands_for(new_run, chart):
    write(chart, {".argocd-source.yaml": "plugin: {name: vault}"})
    [unseen] = render(new_run(), {"path": "app"}).unseen
    assert "the plugin vault" in unseen.reason
    assert seen(new_run(plugins={"vault": "auto"}), {"path": "app"}) == ["shop"]


def test_blank_blocks_and_unknown_fields_are_dropped_as_in_a_cluster(new_run, chart):
    outcome = render(
        new_run(), {"path": "app", "directory": {"recurse": False}, "helm": {"valuesFiles": ["a"]}}
    )
    assert names(outcome) == ["shop"]
    assert outcome.warnings == ("helm.valuesFiles is not a field that Argo CD has; did you mean valueFiles?",)


def test_what_has_no_effect_is_named(new_run, chart):
    plugin = {"name": "autowave", "parameters": [{"name": "helm", "string": "values: a\nvalues: 'b: c'"}]}
    misspelt, repeated = render(new_run(), {"path": "app", "targetrevision": "a", "plugin": plugin}).warnings
    assert "did you mean targetRevision?" in misspelt and repeated.startswith("the helm parameter:")


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ({"path": "../checkout/.."}, "leads outside the repository"),
        ({"path": "/app"}, "leads outside the repository"),
        ({"path": "app", "repoURL": ""}, "has no repoURL"),
        ({"path": "app", "helm": {"valueFiles": "a.yaml"}}, "helm.valueFiles must be a list"),
        ({"path": "app", "helm": {"skipCrds": True}, "plugin": {"name": "autowave"}}, "both plugin and helm"),
        ({"path": 2024}, "path must be a string"),
        ({"path": "app", "targetRevision": 1.10}, "targetRevision must be a string"),
        ({"ref": "values"}, "no source to render"),
    ],
)
def test_a_source_that_argo_cd_refuses_too(new_run, chart, source, message):
    assert message in render(new_run(), source).error


@pytest.mark.parametrize(
    ("spec", "paths"),
    [
        ({"source": {"path": "a"}, "sources": []}, ["a"]),
        ({"source": {"path": "a"}, "sources": [{"path": "b"}, {"path": "c"}]}, ["b", "c"]),
        ({"source": {"path": "a"}, "sourceHydrator": {"drySource": {"repoURL": OURS, "path": "d"}}}, ["d"]),
        ({"source": "a", "sources": [None]}, []),
    ],
)
def test_which_sources_count(spec, paths):
    assert [source.path for source in Application.from_manifest({"spec": spec}).sources] == paths


@pytest.mark.parametrize(
    ("policy", "automated", "retries"),
    [
        ({}, False, 0),
        ({"automated": {}}, True, 5),
        ({"automated": None}, False, 0),
        ({"automated": {"enabled": False}}, False, 0),
        ({"automated": {}, "retry": {"backoff": {}}}, True, 0),
        ({"retry": {"limit": -1}}, False, -1),
    ],
)
def test_the_sync_policy(policy, automated, retries):
    found = Application.from_manifest({"spec": {"syncPolicy": policy}}).sync_policy
    assert (found.automated, found.retries) == (automated, retries)
