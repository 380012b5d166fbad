import os

import pytest

from cmp.config import resolve_settings
from cmp.errors import InputError
from cmp.limits import Limits
from tests.render.support import config_map, names, objects, write

FILES = ("B.yaml", "a/b.yaml", "a/tests/c.yml", "a.b.yaml", "a.yaml")
# tests/e2e/test_native_parity.py holds these answers against a real repo-server.
FILTERS = {
    "*": FILES,
    "*.yaml": ("B.yaml", "a/b.yaml", "a.b.yaml", "a.yaml"),
    "?.yaml": ("B.yaml", "a.yaml"),
    "[!a].yaml": ("B.yaml",),
    "[a-c]/*.{yml,json}": ("a/tests/c.yml",),
    "{a.yaml, B.yaml}": ("a.yaml",),
    "**/tests/**": ("a/tests/c.yml",),
    "./a.yaml": (),
    "[": (),
    "a.*.yaml": ("a.b.yaml", "a.yaml"),
    "{a/*/*.yaml,x/*.yaml}": ("a/b.yaml",),
    "{*/tests/*.yml,*}": ("a/tests/c.yml",),
}
TREE = {file: config_map(file) for file in FILES}
OBJECT = "{apiVersion: 'v1', kind: 'ConfigMap', metadata: {name: %s}}"


def test_only_the_top_folder_by_default(repository):
    others = {"LOUD.YAML": config_map("loud"), "notes.yaml": "no: manifest", ".dot.yml": config_map("dot")}
    assert names(write(repository, TREE | others)) == ["dot", "B.yaml", "a.b.yaml", "a.yaml"]


@pytest.mark.parametrize(("pattern", "matched"), FILTERS.items())
def test_include_and_exclude(repository, pattern, matched):
    write(repository, TREE)
    assert names(repository, directory={"include": pattern}, recurse=True) == [*matched]
    rest = [file for file in FILES if file not in matched]
    assert names(repository, directory={"exclude": pattern, "recurse": True}) == rest


def test_a_pattern_with_many_stars_ends(repository):
    write(repository, {"a" * 60 + ".yaml": config_map("a")})
    assert names(repository, directory={"include": "*a" * 30 + "*b*"}) == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_the_skip_marker(repository, encoding):
    marked = ("# +argocd:skip-file-rendering\n" + config_map("skipped")).encode(encoding)
    assert names(write(repository, {"a.yaml": marked, "b.yaml": config_map("b").encode(encoding)})) == ["b"]


def test_only_links_to_regular_files_are_followed(repository):
    app = write(repository, {"shared/a.yaml": config_map("a"), "app/README": ""}) / "app"
    (app / "file.yaml").symlink_to("../shared/a.yaml")
    (app / "folder").symlink_to("../shared")
    (app / "dangling.yaml").symlink_to("absent")
    os.mkfifo(app / "pipe.yaml")
    assert names(app, recurse=True) == ["a"]


def test_the_size_limit_counts_all_files(repository):
    with pytest.raises(InputError, match="more than 100 bytes"):
        names(write(repository, TREE), limits=Limits(max_bytes=100))


def test_jsonnet_takes_variables_and_libraries(repository):
    name = "std.join('-', [std.extVar('app'), std.toString(count + 1), importstr 'word.txt'])"
    files = {
        "app/a.jsonnet": f"function(count) [{OBJECT % name}, null]",
        "app/b.yaml": config_map("plain"),
        "first/word.txt": "first",
        "last/word.txt": "last",
    }
    jsonnet = {
        "extVars": [{"name": "app", "value": "$ARGOCD_APP_NAME"}],
        "tlas": [{"name": "count", "value": "1 + 1", "code": True}],
        "libs": ["first", "last"],
    }
    request = {"directory": {"jsonnet": jsonnet}, "environ": {"ARGOCD_APP_NAME": "shop"}}
    assert names(write(repository, files) / "app", **request) == ["shop-3-last", "plain"]


def test_a_jsonnet_file_on_its_own(repository):
    assert names(write(repository, {"a.jsonnet": OBJECT % "'é'"}) / "a.jsonnet") == ["é"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("{a: " + OBJECT % "'a'" + "}", "one Kubernetes object or a flat array"),
        ("\nerror 'no'", r"a\.jsonnet:2"),
        ("import 'absent.libsonnet'", "absent.libsonnet is neither beside its importer nor in a library"),
    ],
)
def test_bad_jsonnet(repository, text, message):
    with pytest.raises(InputError, match=message):
        objects(write(repository, {"a.jsonnet": text}))


# Memory is handed out in steps of 16 bytes, so one of these messages fills its block to the end.
@pytest.mark.parametrize("name", ["x" * length for length in range(1, 17)], ids=len)
def test_a_failed_import_is_reported_without_stray_bytes(repository, name):
    with pytest.raises(InputError) as raised:
        objects(write(repository, {"a.jsonnet": f"\nimport '{name}'"}))
    _, reason, place, *_ = str(raised.value).split("\n")
    assert reason.endswith(f"{name} is neither beside its importer nor in a library; check jsonnet.libs")
    assert place.startswith("\ta.jsonnet:2:1-")


def test_an_import_that_the_system_refuses(repository):
    with pytest.raises(InputError, match="x: File name too long; check the path"):
        objects(write(repository, {"a.jsonnet": f"import '{'x' * 300}'"}))


@pytest.mark.parametrize("imported", [False, True])
@pytest.mark.parametrize(
    "text", ["{a: 'hunter2' b: 1}", "{a 'hunter2'}", '{} @"hunter2"', "{a |||\n x\n\n hunter2\n|||}"]
)
def test_a_syntax_error_gives_the_place_and_not_the_text(repository, text, imported):
    files = {"a.jsonnet": "import 'b.libsonnet'", "b.libsonnet": text} if imported else {"b.jsonnet": text}
    with pytest.raises(InputError, match=r"b\.\w+sonnet:\(?1:\d") as raised:
        objects(write(repository, files))
    assert "hunter2" not in str(raised.value)


def test_without_the_extension_filter_only_the_globs_choose(repository):
    write(repository, {"a.yaml.sealed": config_map("a"), "b.yaml": config_map("b"), "notes": "Hello"})
    assert names(repository, directory={"disableExtensionFilter": True}) == ["a", "b"]
    assert names(repository, directory={"disableExtensionFilter": True, "include": "*.sealed"}) == ["a"]
    assert names(repository) == ["b"]


def test_a_key_that_is_repeated_in_a_block_is_named(repository):
    [finding] = resolve_settings(repository, {"directory": "include: a.yaml\ninclude: b.yaml"}, {}).findings
    assert "include" in finding.message and finding.location.file == "the directory parameter"
