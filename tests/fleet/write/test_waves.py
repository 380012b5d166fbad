"""Waves in the files that define their resources."""

import os
import signal
import subprocess
from pathlib import Path

import pytest

from cmp.argocd.annotations import WAVE
from cmp.errors import InputError
from cmp.fleet.write import Target, WaveChange, Writer
from tests.fleet.write.support import (
    HEAD,
    OURS,
    application,
    fleet_of,
    is_ours,
    order,
    parent,
    prepared,
    put,
    snapshot,
)

# What is between « and » is what a wave adds, and what its removal takes away.
LAYOUTS = {
    "plain": f"{HEAD}metadata:\n  name: a\n«  annotations:\n    {OURS}\n»spec: {{}}\n",
    "comments": f"#\n{HEAD}metadata:   # why\n  name: 'a' # kept\n«  annotations:\n    {OURS}\n»\n# end\n",
    "annotated": f"{HEAD}metadata:\n  annotations:\n    x: |\n      text\n«    {OURS}\n»  name: a\n",
    "four spaces": f"{HEAD}metadata:\n    name: a\n«    annotations:\n        {OURS}\n»",
    "emptied": f"{HEAD}metadata:\n    annotations: # none\n«        {OURS}\n»    name: a\n",
    "no last line end": f"{HEAD}metadata:\n  name: a«\n  annotations:\n    {OURS}»",
    "second": f"{application('z')}--- # next\n{HEAD}metadata:\n  name: a\n«  annotations:\n    {OURS}\n»",
    "braces": f'{HEAD}metadata: {{name: a«, "annotations": {{"{WAVE}": "-1"}}»}}« # autowave»\n',
    "inner": f'{HEAD}metadata:\n  name: a\n  annotations: {{x: z«, "{WAVE}": "-1"»}} # why« # autowave»\n',
    "list": (
        "kind: List\nitems:\n- kind: Application\n  metadata:\n    name: z\n"
        f"- kind: Application\n  metadata:\n    name: a\n«    annotations:\n      {OURS}\n»"
    ),
}
SAVED = {
    "as typed": lambda text: text,
    "on Windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
}


def apps(root):
    return fleet_of(root, parent("apps"))


@pytest.mark.parametrize("saved", SAVED.values(), ids=SAVED)
@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
def test_a_wave_comes_and_goes_with_no_other_change(root, saved, layout):
    head, *rest = saved(layout).split("«")
    before = head + "".join(part.partition("»")[2] for part in rest)
    put(root, {"apps/a.yaml": before})
    assert not is_ours(apps(root), "root/a")

    order(apps(root), {"root/a": -1})
    assert snapshot(root) == {"apps/a.yaml": saved(layout).replace("«", "").replace("»", "").encode()}
    assert (is_ours(apps(root), "root/a"), apps(root).members["root/a"].pin) == (True, -1)
    assert order(apps(root), {"root/a": -1}).is_empty

    order(apps(root), {"root/a": None})
    assert snapshot(root) == {"apps/a.yaml": before.encode()}


@pytest.mark.parametrize(
    ("pin", "replaced"),
    [
        ("'3'", "'-1' # autowave"),
        ('"3"  # by hand', '"-1"  # by hand # autowave'),
        ('"3" # autowave would be wrong', '"-1" # autowave would be wrong # autowave'),
    ],
)
def test_a_pin_is_never_removed_and_keeps_its_quotes_when_replaced(root, pin, replaced):
    start = f"{HEAD}metadata:\n  name: a\n  annotations:\n    {WAVE}: "
    put(root, {"apps/a.yaml": f"{start}{pin}\n"})
    assert not is_ours(apps(root), "root/a")
    assert order(apps(root), {"root/a": None}).is_empty
    order(apps(root), {"root/a": -1})
    assert (root / "apps/a.yaml").read_text() == f"{start}{replaced}\n"


def test_a_wave_does_not_leak_through_an_alias(root):
    shared = "metadata:\n  name: a\n  annotations: &both\n    x: z\n  labels: *both\n"
    put(root, {"apps/a.yaml": HEAD + shared})
    order(apps(root), {"root/a": -1})
    member = apps(root).members["root/a"]
    assert (member.pin, member.labels, is_ours(apps(root), "root/a")) == (-1, {"x": "z"}, True)


@pytest.fixture
def overlays(root, tool):
    tool("kustomize")
    files = {f"{name}/kustomization.yaml": f"namePrefix: {name}-\nresources: [../base]\n" for name in "xz"}
    put(root, files | {"base/kustomization.yaml": "resources: [a.yaml]\n", "base/a.yaml": application("a")})
    return lambda: fleet_of(root, parent("x", "x"), parent("z", "z"))


def test_a_wave_goes_through_kustomize_into_the_base(overlays):
    assert [file.name for file in order(overlays(), {"x/x-a": -1, "z/z-a": -1}).files] == ["base/a.yaml"]
    assert (overlays().members["z/z-a"].pin, is_ours(overlays(), "x/x-a")) == (-1, True)


@pytest.mark.parametrize("waves", [{"x/x-a": -1}, {"x/x-a": -1, "z/z-a": -2}])
def test_a_shared_base_takes_no_wave_that_only_one_overlay_wants(overlays, waves):
    changes = prepared(overlays(), waves)
    assert changes.is_empty
    assert "base/a.yaml has several uses" in changes.unwritable[0].reason


def test_a_wave_that_kustomize_would_overrule_is_not_written(root, overlays):
    put(root, {"x/kustomization.yaml": f"resources: [../base]\ncommonAnnotations: {{{WAVE}: '2'}}\n"})
    changes = prepared(fleet_of(root, parent("x")), {"root/a": -1})
    assert changes.is_empty
    assert "commonAnnotations overrules" in changes.unwritable[0].reason


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("b.json", '{"kind": "Application", "metadata": {"name": "b"}}', "b.json is JSON"),
        ("b.yaml", application("b").encode("utf-16"), "b.yaml is not UTF-8"),
        ("b.yaml", application("b").replace("\n", "\r"), "lone carriage return"),
        ("b.jsonnet", "{kind: 'Application', metadata: {name: 'b'}}", "does not use the plugin"),
    ],
)
def test_one_unwritable_wave_holds_back_its_own_parent_only(root, name, content, cause):
    put(root, {"apps/a.yaml": application("a"), f"apps/{name}": content, "more/c.yaml": application("c")})
    fleet = fleet_of(root, parent("apps"), parent("more", "other"))
    changes = prepared(fleet, {"root/a": -1, "root/b": -2, "other/c": -1})
    assert [file.name for file in changes.files] == ["more/c.yaml"]
    assert [(each.target.name, cause in each.reason) for each in changes.unwritable] == [("b", True)]


def test_a_link_stays_a_link_and_leads_no_write_out_of_the_checkout(root):
    put(
        root,
        {"real/a.yaml": application("a"), "apps/b.yaml": application("b"), "../b.yaml": application("b")},
    )
    (root / "apps/a.yaml").symlink_to("../real/a.yaml")
    (root / "real/a.yaml").chmod(0o640)
    fleet = apps(root)
    order(fleet, {"root/a": -1})
    assert (root / "apps/a.yaml").is_symlink()
    assert (apps(root).members["root/a"].pin, (root / "real/a.yaml").stat().st_mode & 0o777) == (-1, 0o640)

    changes = prepared(fleet, {"root/b": -1})
    (root / "apps/b.yaml").unlink()
    (root / "apps/b.yaml").symlink_to("../../b.yaml")
    with pytest.raises(InputError, match="has changed since it was read"):
        changes.apply()
    assert "outside the checkout" in prepared(fleet, {"root/b": -1}).unwritable[0].reason
    assert (root.parent / "b.yaml").read_text() == application("b")


@pytest.fixture
def two_changes(root):
    put(
        root,
        {"apps/a.yaml": application("a").rstrip(), "apps/b c.yaml": application("b").replace("\n", "\r\n")},
    )
    return prepared(apps(root), {"root/a": -1, "root/b": -2})


def test_the_diff_applies_to_the_same_result(root, two_changes, tool):
    (root / ".git").rmdir()
    subprocess.run([tool("git"), "apply", "--quiet"], input=two_changes.diff().encode(), check=True)
    assert snapshot(root) == {file.name: file.after for file in two_changes.files}


def test_the_diff_shows_no_value_of_a_secret(root):
    secret = "kind: Secret\nmetadata:\n  name: s\nstringData:\n  k: hidden\n"
    put(
        root,
        {"apps/a.yaml": f"{application('a')}---\n{secret}"},
    )
    fleet = apps(root)
    origin = fleet.members["root/a"].origin
    origin = type(origin)(origin.producer, origin.location._replace(line=7))
    diff = Writer(fleet).prepare([WaveChange(Target(origin, "root", "Secret", "", "s"), -1)]).diff()
    assert OURS in diff
    assert "hidden" not in diff


@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_a_failure_at_the_last_file_leaves_all_as_they_were(root, two_changes, monkeypatch, step):
    before, real, calls = snapshot(root), getattr(os, step), []

    def failing(*arguments):
        calls.append(arguments)
        if len(calls) == {"fsync": 3, "replace": 2}[step]:
            raise OSError(28, "No space left on device")
        return real(*arguments)

    monkeypatch.setattr(os, step, failing)
    with pytest.raises(InputError, match=r"b c\.yaml: No space left on device, so no file was changed"):
        two_changes.apply()
    assert snapshot(root) == before


def test_an_interrupt_takes_effect_once_all_files_are_written(root, two_changes, monkeypatch):
    real = Path.replace

    def interrupted(*arguments):
        signal.raise_signal(signal.SIGINT)
        return real(*arguments)

    monkeypatch.setattr(Path, "replace", interrupted)
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        two_changes.apply()
    signal.signal(signal.SIGINT, handler)
    assert snapshot(root) == {file.name: file.after for file in two_changes.files}


def test_a_read_only_file_stops_the_write(root, two_changes):
    before = snapshot(root)
    (root / "apps/b c.yaml").chmod(0o444)
    with pytest.raises(InputError, match="is read-only"):
        two_changes.apply()
    assert snapshot(root) == before
