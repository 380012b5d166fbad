"""Each app is judged as Argo CD would receive it."""

import pytest

from cmp.fleet.model import Kind
from tests.check.support import as_text, config_map, make, stranded_job, workload
from tests.fleet.seeing.support import (
    CHART,
    REMOTE_CHART,
    REPOSITORY,
    application,
    codes,
    files,
    plain_apps,
    sights,
    source,
    walk,
)

PLUGIN = {"name": "autowave"}
HEALTH = {"resource.customizations.health.argoproj.io_Application": "return hs"}


def only_member():
    (member,) = walk("root.yaml").members.values()
    return member


def test_the_sources_of_an_app_are_judged_together():
    job, settings = stranded_job()
    both = application("a", sources=[source("job"), source("settings")])
    files({"root.yaml": [both], "job/job.yaml": [job], "settings/map.yaml": [settings]})
    assert [(found.code, found.file) for found in only_member().findings] == [("need-order", "job/job.yaml")]


def test_an_app_with_an_unseen_source_is_partly_seen_and_still_judged():
    files({"root.yaml": [application("a", sources=[REMOTE_CHART, source("a")])], "a/a.yaml": stranded_job()})
    member = only_member()
    assert (member.sight, codes(member)) == ("partly-seen", ["need-order"])


@pytest.mark.parametrize(("on_conflict", "expected"), [("fix", []), ("keep", ["need-order"])])
def test_an_app_that_uses_the_plugin_is_judged_as_the_plugin_orders_it(on_conflict, expected):
    plugin = PLUGIN | {"parameters": [{"name": "on-conflict", "string": on_conflict}]}
    objects = [workload("Job", "migrate", reads="settings", wave=-10), config_map("settings", wave=5)]
    files({"root.yaml": [application("a", plugin=plugin)], "a/app.yaml": objects})
    assert codes(only_member()) == expected


def test_the_plugin_is_blind_to_the_other_sources():
    job, settings = stranded_job()
    both = application("a", sources=[source("job", plugin=PLUGIN), source("settings")])
    files({"root.yaml": [both], "job/job.yaml": [job], "settings/map.yaml": [settings]})
    assert codes(only_member()) == ["need-order"]


def test_a_child_has_the_step_that_its_parents_plugin_gives_it():
    plugin = PLUGIN | {"parameters": [{"name": "wave-offset", "string": "10"}]}
    plain_apps("a")
    files({"root.yaml": [application("apps", plugin=plugin)], "apps/a.yaml": [application("a", wave=2)]})
    child = walk("root.yaml").members["a"]
    assert (child.pin, child.step.wave, child.origin.uses_plugin) == (2, 12, True)


@pytest.mark.parametrize(("options", "expected"), [([], ["large-object"]), (["ServerSideApply=true"], [])])
def test_an_app_has_its_own_sync_options(options, expected):
    big = config_map("big", data={"a": "x" * 300_000})
    files({"root.yaml": [application("a", options=options)], "a/app.yaml": [big]})
    assert codes(only_member()) == expected


def test_only_the_api_versions_that_a_chart_insists_on_are_required(tool):
    tool("helm")
    template = f"""
{{{{ if not (.Capabilities.APIVersions.Has "needed.example/v1") }}}}{{{{ fail "install it" }}}}{{{{ end }}}}
{as_text([config_map("always")])}
{{{{ if .Capabilities.APIVersions.Has "optional.example/v1" }}}}
---
{as_text([config_map("sometimes")])}
{{{{ end }}}}"""
    files({"root.yaml": [application("a")], "a/Chart.yaml": CHART, "a/templates/a.yaml": template})
    member = only_member()
    assert (member.required_api_versions, member.outcome.objects) == (("needed.example/v1",), 1)


def test_an_api_version_that_no_template_spells_out_is_taken_from_the_fleets_crds(tool):
    tool("helm")
    template = (
        '{{ if not (.Capabilities.APIVersions.Has (print "b.example/" "v1")) }}{{ fail "no" }}{{ end }}'
    )
    crds = [
        make(
            "apiextensions.k8s.io/v1",
            "CustomResourceDefinition",
            f"widgets.{group}",
            spec={"group": group, "names": {"kind": "Widget"}, "versions": [{"name": "v1"}]},
        )
        for group in ("a.example", "b.example", "c.example")
    ]
    files({"a/Chart.yaml": CHART, "a/templates/a.yaml": template, "crds/all.yaml": crds})
    files({"root.yaml": [application("a"), application("crds")]})
    assert walk("root.yaml").members["a"].required_api_versions == ("b.example/v1",)
    files({"root.yaml": [application("a")]})
    assert only_member().sight == "failed"


def argo_cd(**spec):
    return make("argoproj.io/v1beta1", "ArgoCD", "argocd", spec=spec)


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        (config_map("argocd-cm", data=HEALTH), {Kind.APPLICATION}),
        (config_map("another", data=HEALTH), set()),
        (
            config_map("argocd-cm", data={"resource.customizations": "argoproj.io/*: {health.lua: x}"}),
            set(Kind),
        ),
        (config_map("argocd-cm", data={"resource.customizations": "argoproj.io/*: {actions: x}"}), set()),
        (argo_cd(extraConfig=HEALTH), {Kind.APPLICATION}),
        (argo_cd(resourceHealthChecks=[{"group": "argoproj.io", "kind": "ApplicationSet"}]), {Kind.SET}),
    ],
)
def test_health_checks_in_the_fleets_manifests(settings, expected):
    files({"root.yaml": [application("argocd")], "argocd/settings.yaml": [settings]})
    assert walk("root.yaml").health_checks == expected


@pytest.mark.parametrize(
    "sources",
    [
        [REMOTE_CHART | {"helm": {"valuesObject": {"configs": {"cm": HEALTH}}}}],
        [REMOTE_CHART | {"helm": {"values": as_text([{"configs": {"cm": HEALTH}}])}}],
        [
            REMOTE_CHART | {"helm": {"valueFiles": ["$git/base/values.yaml"]}},
            {"repoURL": REPOSITORY, "ref": "git"},
        ],
        [source("overlay")],
    ],
)
def test_health_checks_in_the_values_of_a_chart_that_cannot_be_pulled(tool, sources):
    tool("kustomize")
    chart = {
        "name": "argo-cd",
        "repo": "https://charts.example",
        "version": "1.0.0",
        "valuesFile": "values.yaml",
    }
    files(
        {
            "root.yaml": [application("argocd", sources=sources)],
            "overlay/kustomization.yaml": "resources: [../base]",
            "base/kustomization.yaml": [{"helmCharts": [chart]}],
            "base/values.yaml": [{"configs": {"cm": HEALTH}}],
        }
    )
    assert walk("root.yaml").health_checks == {Kind.APPLICATION}


def test_kustomize_gets_the_build_options_of_the_fleets_argocd_cm(tool):
    tool("kustomize")
    files({"a/kustomization.yaml": "resources: [../map.yaml]", "map.yaml": [config_map("a")]})
    files({"root.yaml": [application("a"), application("argocd")]})
    for options, sight in (("", "failed"), ("--load-restrictor LoadRestrictionsNone", "seen")):
        files({"argocd/cm.yaml": [config_map("argocd-cm", data={"kustomize.buildOptions": options})]})
        assert walk("root.yaml").members["a"].sight == sight


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        (config_map("argocd-cm"), ["helm-not-enabled"]),
        (config_map("argocd-cm", data={"kustomize.buildOptions": "--enable-helm"}), []),
        (config_map("installed-some-other-way"), []),
    ],
)
def test_helm_charts_under_kustomize(tool, settings, expected):
    tool("helm"), tool("kustomize")
    files(
        {
            "root.yaml": [application("a"), settings],
            "a/kustomization.yaml": "helmCharts: [{name: chart}]",
            "a/charts/chart/Chart.yaml": CHART,
            "a/charts/chart/values.yaml": "{}",
            "a/charts/chart/templates/a.yaml": [config_map("a")],
        }
    )
    fleet = walk("root.yaml")
    assert (fleet.members["a"].outcome.objects, codes(fleet)) == (1, expected)


def test_jsonnet_variables_that_only_a_plugin_could_set():
    plain_apps("a")
    program = repr(application("NAME", "a")).replace("'NAME'", "std.extVar('env') + '-' + std.extVar('key')")
    files({"root.yaml": [application("apps")], "apps/main.jsonnet": program})
    for known, expected in (
        ({"env": "prod"}, {"apps": "partly-seen", "prod-placeholder": "seen"}),
        ({"env": "prod", "key": "1"}, {"apps": "seen", "prod-1": "seen"}),
    ):
        files({".autowave-fleet.yaml": [{"version": 1, "jsonnet-variables": known}]})
        assert sights(walk("root.yaml")) == expected


def test_the_settings_of_an_argo_cd_on_a_cluster_without_applications_do_not_count():
    elsewhere = application("argocd", destination={"name": "edge"})
    files({"root.yaml": [elsewhere], "argocd/settings.yaml": [config_map("argocd-cm", data=HEALTH)]})
    assert walk("root.yaml").health_checks == set()


@pytest.mark.parametrize(
    ("limit", "provider_wave", "severity"), [(-1, 0, "warning"), (5, 0, "error"), (-1, 1, "error")]
)
def test_long_retries_get_past_a_race_but_not_past_a_later_wave(limit, provider_wave, severity):
    app = application("a")
    app["spec"]["syncPolicy"]["retry"] = {"limit": limit}
    edge = {"config.kubernetes.io/depends-on": "apps/namespaces/demo/Deployment/first"}
    objects = [workload("Deployment", "first", wave=provider_wave), config_map("second", annotations=edge)]
    files({"root.yaml": [app], "a/app.yaml": objects})
    assert [(found.code, found.severity) for found in only_member().findings] == [("need-order", severity)]
