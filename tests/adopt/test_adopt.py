import json
import subprocess
import sys

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from cmp.errors import InputError
from tests.adopt.support import application, rewrite, value, with_source

NATIVE = """
    # above
    helm:  # beside
      releaseName: 'shop'  # quoted

      values: |
        a: 1  # inner
      # below
    # after
    targetRevision: HEAD
"""
ADOPTED = """
    # above
    plugin:
      name: autowave
      parameters:
        - name: helm
          string: |  # beside
            releaseName: 'shop'  # quoted

            values: |
              a: 1  # inner
            # below
    # after
    targetRevision: HEAD
"""
OTHERS = "# first\n---\nkind: AppProject  # kept\n--- # between\n"


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_the_block_moves_and_comes_back_with_its_comments(newline):
    native, adopted = ((OTHERS + with_source(text)).replace("\n", newline) for text in (NATIVE, ADOPTED))
    assert rewrite(native) == adopted
    assert rewrite(adopted, undo=True) == native


def test_a_second_pass_changes_nothing():
    assert rewrite(with_source(ADOPTED)) == with_source(ADOPTED)
    assert rewrite(with_source(NATIVE), undo=True) == with_source(NATIVE)


def test_every_source_that_gives_manifests_is_adopted():
    native = application("""
        sources:
        - directory: {recurse: true}  # all
          path: a
        - chart: b
        - ref: files
    """)
    adopted = rewrite(native)
    block = {"name": "directory", "string": "{recurse: true}\n"}
    assert value(adopted)["spec"]["sources"] == [
        {"path": "a", "plugin": {"name": "autowave", "parameters": [block]}},
        {"chart": "b", "plugin": {"name": "autowave"}},
        {"ref": "files"},
    ]
    assert rewrite(adopted, undo=True).rstrip() == native.rstrip()


@pytest.mark.parametrize(
    "native",
    [
        with_source("helm:\n  values: |+\n    a\n\n\nref: x\n"),
        with_source("helm:\n  values: |2\n      a\n    b\n"),
        with_source("helm:\n  valueFiles:\n  - a\n") + "# far left\n      skipCrds: true\n",
        with_source("helm:\n        # far right\n  skipCrds: true\n"),
        with_source("helm: {\n  skipCrds: true,  # why\n}\n"),
        with_source("helm: {}"),
        with_source("'helm':\n  releaseName: first\n  releaseName: last\n"),
        with_source("helm:\n  releaseName: &name a\n  namespace: *name\n") + "  project: *name\n",
        application("project: &name a\nsource:\n  helm:\n    releaseName: *name\n"),
        application("x: &common {skipCrds: true}\nsource:\n  helm:\n    <<: *common\n    namespace: a\n"),
        application("x: &common {skipCrds: true}\nsource:\n  helm: *common\n"),
        application("source: &own\n  helm: &block\n    skipCrds: true\nx: [*own, *block]\n"),
        application("source: {path: a, helm: {releaseName: é}}\n"),
        json.dumps(value(with_source(NATIVE)), indent=4),
    ],
)
def test_any_spelling_keeps_its_meaning(native):
    adopted, expected = rewrite(native), value(native)
    result = value(adopted)
    [parameter] = result["spec"]["source"].pop("plugin")["parameters"]
    assert value(parameter["string"]) == expected["spec"]["source"]["helm"]
    expected["spec"]["source"] = {
        key: item for key, item in expected["spec"]["source"].items() if key != "helm"
    }
    assert result == expected
    assert value(rewrite(adopted, undo=True)) == value(native)
    assert adopted.count("#") == native.count("#") or native.startswith("{")


TEXT = st.text(" \n\t#:-|'\"{}&*aé0", max_size=8)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-9, 9) | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=6,
)


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(st.dictionaries(TEXT, VALUES, max_size=3), st.sampled_from([None, "|", ">", "'"]), st.booleans())
def test_any_values_survive_the_round_trip(values, style, sort):
    body = value(with_source("helm: {}"))
    body["spec"]["source"]["helm"]["valuesObject"] = values
    native = yaml.safe_dump(body, default_style=style, sort_keys=sort, allow_unicode=True, width=30)
    assert value(rewrite(rewrite(native), undo=True)) == value(native)


def test_a_list_from_kubectl():
    listed = yaml.safe_dump({"kind": "List", "items": [value(with_source(NATIVE)), value(with_source(""))]})
    plugins = [item["spec"]["source"]["plugin"]["name"] for item in value(rewrite(listed))["items"]]
    assert plugins == ["autowave", "autowave"]


@pytest.mark.parametrize(
    ("native", "reason"),
    [
        (with_source("helm: {valueFiles: [$values/a.yaml]}"), "from the source $values"),
        (with_source("plugin: {name: vault}"), "another plugin (vault)"),
        (with_source("") + "status: {sourceType: Plugin}", "another plugin renders it"),
        (with_source("plugin: {}"), "another plugin (found by discovery)"),
        (with_source("plugin: {name: autowave}\nhelm: {}"), "both plugin and helm"),
        (with_source("helm: {}\ndirectory: {}"), "both helm and directory"),
        (with_source("helm: {valuefiles: []}"), "did you mean valueFiles"),
        (with_source("helm: {valueFiles: [a, b, a]}"), "lists a twice"),
        (with_source(f"helm: {{values: {'<' * 22_000}}}"), "128 KiB"),
        (application("x: &a {helm: {}}\nsource:\n  <<: *a\n"), "a YAML alias or `<<`"),
        (application("source: text"), "it has no source"),
        (
            with_source("").replace(
                "shop", "shop\n  annotations: {argocd-image-updater.argoproj.io/image-list: a}"
            ),
            "Image Updater",
        ),
    ],
    ids=lambda text: text[-30:],
)
def test_an_app_that_cannot_be_adopted(native, reason):
    with pytest.raises(InputError) as failure:
        rewrite(native)
    first, advice = str(failure.value).split("\n")
    assert first.startswith("app.yaml:1: Application/shop cannot be adopted: ")
    assert reason in first
    assert "docs/without-a-sidecar.md" in advice


def test_all_refusals_come_in_one_run():
    with pytest.raises(InputError, match=r"(?s)app.yaml:1: .*\(a\).*app.yaml:10: .*\(b\)"):
        rewrite("---\n".join(with_source(f"plugin: {{name: {name}}}\n") for name in "ab"))


def test_ordering_flags_become_parameters_and_are_updated():
    adopted = rewrite(with_source(NATIVE), policy="minimal", **{"wave-offset": "5"})
    updated = rewrite(adopted, policy="tiered")
    for text, policy in ((adopted, "minimal"), (updated, "tiered")):
        parameters = value(text)["spec"]["source"]["plugin"]["parameters"]
        assert [(entry["name"], entry["string"]) for entry in parameters[:2]] == [
            ("policy", policy),
            ("wave-offset", "5"),
        ]
        assert value(rewrite(text, undo=True)) == value(with_source(NATIVE))
    assert rewrite(updated, policy="tiered") == updated


@pytest.mark.parametrize(("revision", "is_adopted"), [("HEAD", True), ("other", False)])
def test_values_of_the_charts_own_commit_need_no_other_source(revision, is_adopted):
    native = application(f"""
        sources:
        - repoURL: https://git.example/deploy.git
          path: chart
          helm:
            valueFiles: [own.yaml, $values/prod/values.yaml]
        - {{repoURL: "git@git.example:deploy", targetRevision: {revision}, ref: values}}
    """)
    if not is_adopted:
        with pytest.raises(InputError, match="--umbrella"):
            rewrite(native)
        return
    source = value(rewrite(rewrite(native), undo=True))["spec"]["sources"][0]
    assert source["helm"] == {"valueFiles": ["own.yaml", "/prod/values.yaml"]}


@pytest.mark.parametrize(
    "setting", ["parameters: [{name: values, array: [a]}]", "env: [{name: RELEASE_NAME}]"]
)
def test_undo_does_not_drop_what_shapes_the_render(setting):
    with pytest.raises(InputError, match=r"cannot go back: .* would be lost"):
        rewrite(with_source(f"plugin:\n  name: autowave\n  {setting}\n"), undo=True)


def test_undo_drops_what_only_shapes_the_order():
    adopted = application(
        "sources:\n- plugin:\n    name: autowave\n    parameters: [{name: policy}]\n  path: a\n"
    )
    assert rewrite(adopted, undo=True) == application("sources:\n- path: a\n")


def test_the_command(tmp_path):
    (tmp_path / "app.yaml").write_text(with_source(NATIVE), "utf-16")
    command = [sys.executable, "-m", "cmp", "adopt"]
    adopted = subprocess.check_output([*command, tmp_path / "app.yaml"], text=True)
    assert adopted == with_source(ADOPTED)
    assert subprocess.check_output([*command, "--undo", "-"], input=adopted, text=True) == with_source(NATIVE)
