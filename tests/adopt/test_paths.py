"""Files and folders of plain manifests."""

import subprocess
from pathlib import Path

import pytest

from tests.adopt.support import adopted_in, snapshot
from tests.check.support import as_text, make, run
from tests.fleet.seeing.support import application, files, plain_apps

SHOP = application("shop", helm={"releaseName": "shop"})
OTHER_PLUGIN = application("vault", plugin={"name": "vault"})


def test_a_folder_is_adopted_as_far_as_it_can_be_and_goes_back():
    files(
        {
            "apps/two.yaml": [SHOP, OTHER_PLUGIN],
            "apps/deep/blog.yml": [application("blog")],
            "apps/x.yaml": "{",
        }
    )
    before = snapshot()
    status, out, err = run("adopt", "apps", "--write")
    assert (status, out) == (0, "")
    assert "Application/vault cannot be adopted: it uses another plugin" in err
    assert "2 adopted, 1 cannot be adopted" in err
    assert adopted_in(Path("apps/two.yaml").read_text()) == ["shop"]
    assert "2 adopted already" in run("adopt", "apps", "--write").err
    assert run("adopt", "apps", "--undo", "--write").status == 0
    assert snapshot() == before


def test_the_diff_is_what_write_does():
    files({"a.yaml": [SHOP], "b c.yaml": [application("blog")]})
    before, diff = snapshot(), run("adopt", "a.yaml", "b c.yaml", "--hooks=inline").out
    assert snapshot() == before
    subprocess.run(["git", "apply"], input=diff, text=True, check=True)
    assert snapshot() != before
    assert "No file was changed" in run("adopt", ".", "--write", "--hooks=inline").err


def test_a_named_file_that_cannot_be_adopted_stops_every_write():
    files({"a.yaml": [SHOP], "b.yaml": [application("blog"), OTHER_PLUGIN]})
    before = snapshot()
    status, out, err = run("adopt", "a.yaml", "b.yaml", "--write")
    assert (status, out, snapshot()) == (2, "", before)
    assert "b.yaml" in err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["map.yaml"], "map.yaml holds no Argo CD Application"),
        (["."], ". holds no Argo CD Application"),
        (["absent.yaml"], "absent.yaml does not exist"),
        (["-", "--write"], "a pipe cannot be rewritten in place"),
        (["map.yaml", "--undo", "--policy=minimal"], "drop the other flags"),
        (["map.yaml", "--umbrella=.."], "outside the checkout"),
        ([], "no path is given"),
    ],
)
def test_bad_usage(arguments, message):
    files({"map.yaml": [make("app.k8s.io/v1beta1", "Application", "map")]})
    status, out, err = run("adopt", *arguments)
    assert (status, out) == (2, "")
    assert message in err


def test_a_link_leads_no_write_out_of_the_checkout(checkout):
    outside = checkout.parent / "outside.yaml"
    outside.write_text(as_text([SHOP]))
    Path("link.yaml").symlink_to(outside)
    files({"a.yaml": [application("blog")]})
    assert "1 adopted" in run("adopt", ".", "--write").err
    assert adopted_in(outside.read_text()) == []


@pytest.mark.parametrize(
    ("block", "variable", "setting"),
    [
        ({"helm": {"valueFiles": ["https://values.example/a"]}}, "AUTOWAVE_HELM_VALUES_SCHEMES", "https"),
        ({"helm": {"valueFiles": ["secrets://a.yaml"]}}, "AUTOWAVE_HELM_VALUES_SCHEMES", "secrets"),
        ({"kustomize": {"version": "v5.0.0"}}, "AUTOWAVE_KUSTOMIZE_VERSIONS", "v5.0.0=/bin/old"),
        ({"path": "overlay"}, "AUTOWAVE_KUSTOMIZE_BUILD_OPTIONS", "--enable-helm"),
    ],
)
def test_what_the_default_sidecar_will_not_render(monkeypatch, block, variable, setting):
    files(
        {
            "apps/a.yaml": [application("shop", **block)],
            "overlay/kustomization.yaml": "resources: [../base]",
            "base/kustomization.yaml": "helmCharts: [{name: redis}]",
        }
    )
    named, folder = run("adopt", "apps/a.yaml"), run("adopt", "apps")
    assert (named.status, adopted_in(named.out), folder.status) == (0, ["shop"], 2)
    assert variable in named.err
    assert variable in folder.err
    monkeypatch.setenv(variable, setting)
    assert run("adopt", "apps/a.yaml").err == ""
    assert run("adopt", "apps").status == 0


@pytest.mark.parametrize("name", [".argocd-source.yaml", ".argocd-source-shop.yaml"])
def test_an_override_file_with_a_native_block(name):
    files({"a.yaml": [SHOP], f"shop/{name}": "helm: {parameters: [{name: tag, value: new}]}"})
    status, _, err = run("adopt", "a.yaml")
    assert status == 2
    assert f"shop/{name} adds a helm block" in err


@pytest.mark.parametrize(
    ("patch", "adopted"),
    [
        ("- {op: replace, path: /spec/source/helm/releaseName, value: prod}", ["blog"]),
        (
            "{apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: shop},"
            " spec: {source: {helm: {releaseName: prod}}}}",
            ["blog"],
        ),
        ("- {op: add, path: /spec/source/targetRevision, value: prod}", ["blog", "shop"]),
    ],
    ids=["json-patch", "merge-patch", "harmless"],
)
def test_an_overlay_that_patches_the_block_keeps_its_app_native(tool, patch, adopted):
    overlay = {"resources": ["../base"], "patches": [{"target": {"name": "shop"}, "patch": patch}]}
    files(
        {
            "base/kustomization.yaml": "resources: [blog.yaml, shop.yaml]",
            "base/shop.yaml": [SHOP],
            "base/blog.yaml": [application("blog")],
            "prod/kustomization.yaml": [overlay],
        }
    )
    err = run("adopt", "base", "--write").err
    assert adopted_in(subprocess.check_output([tool("kustomize"), "build", "prod"])) == adopted
    assert ("the kustomization in prod patches" in err) == ("shop" not in adopted)


@pytest.mark.parametrize("field", ["patches", "patchesStrategicMerge"])
def test_a_patch_that_looks_like_a_whole_application_is_left(tool, field):
    tool("kustomize")
    entry = {"path": "shop.yaml"} if field == "patches" else "shop.yaml"
    files(
        {
            "base/kustomization.yaml": "resources: [shop.yaml]",
            "base/shop.yaml": [SHOP],
            "prod/kustomization.yaml": [{"resources": ["../base"], field: [entry]}],
            "prod/shop.yaml": [application("shop", helm={"releaseName": "prod"})],
        }
    )
    before = snapshot()
    assert run("adopt", ".", "--write").status == 2
    assert "uses it as a patch" in run("adopt", "prod/shop.yaml", "--write").err
    assert snapshot() == before


@pytest.mark.parametrize(("patches", "adopted"), [([], ["shop"]), ([{"path": "patch.yaml"}], [])])
def test_an_overlay_that_does_not_build_matters_only_if_it_has_patches(patches, adopted):
    overlay = {"resources": ["shop.yaml", "absent.yaml"], "patches": patches}
    files({"kustomization.yaml": [overlay], "shop.yaml": [SHOP]})
    err = run("adopt", ".", "--write").err
    assert adopted_in(Path("shop.yaml").read_text()) == adopted
    assert ("may patch it, and does not render" in err) == bool(patches)


def test_an_app_that_renders_nothing_stays_native():
    apps = [application("placeholder"), *plain_apps("blog")]
    files({"apps/all.yaml": apps, "placeholder/README.md": "Nothing yet."})
    err = run("adopt", "apps", "--write").err
    assert adopted_in(Path("apps/all.yaml").read_text()) == ["blog"]
    assert "placeholder renders no resources" in err


def test_a_pipe_that_may_be_a_template_gets_a_warning():
    template = as_text([application("shop", helm={"values": "{{- toYaml .Values | nindent 8 }}"})])
    assert "if this is a chart's template" in run("adopt", objects=template).err
