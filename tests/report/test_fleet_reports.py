import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

from cmp.errors import InputError
from cmp.fleet.model import Kind, Sight
from cmp.fleet.order.model import State, Unmet
from cmp.model.finding import Code
from cmp.model.step import Phase, Step
from cmp.report.fleet import write_check, write_explain, write_graph
from tests.check.support import save, start
from tests.report.apps import HOSTILE
from tests.report.fleets import judged, link, member, needs, out_of_order, unseen, warning

FORMATS = [
    *((write_check, style) for style in ("text", "json", "sarif", "github")),
    *((write_explain, style) for style in ("text", "json")),
    *((write_graph, style) for style in ("mermaid", "dot", "json", "html")),
]


@pytest.fixture(autouse=True)
def checkout(tmp_path, monkeypatch):
    for name in ("checkout/apps.yaml", "checkout/widget.yaml", "cache/chart.yaml"):
        save(tmp_path / name, "")
    monkeypatch.chdir(tmp_path / "checkout")


@pytest.fixture
def fleet():
    return judged(
        [
            member("operator"),
            member("shop", warning()),
            member("blog", warning()),
            unseen("remote"),
            unseen("half", sight=Sight.PARTLY_SEEN),
            unseen("broken", "helm failed:\nno such value", "", Sight.FAILED),
            unseen("previews", "it asks GitHub", "leave it out", kind=Kind.SET),
        ],
        [needs("shop", "operator", State.BROKEN), needs("blog", "operator")],
        [out_of_order("shop", "operator")],
        [Unmet("blog", "kind Gadget.example.com", link())],
        stages={"blog": 1},
        planned={"shop": 1},
    )


def test_check_ends_with_what_matters_most(fleet):
    assert (
        write_check(*fleet, "text")
        == """\
== Not seen: 1 Application, part of 1 Application
  its chart is not in the cache
    in: remote, half
  remedy: drop --offline

== Not seen: 1 ApplicationSet
  previews: it asks GitHub
  remedy: leave it out

== shop, blog
widget.yaml:7: warning[malformed-wave]: the wave is odd
  remedy: write a number

== Applications that need operator
widget.yaml:2: error[app-order]: shop may sync before operator
  at kind (widget.yaml:2), by rule crd
  remedy: order it

== broken
failed: helm failed:
  | no such value
  defined at apps.yaml:3

6 Applications: 3 seen, 1 partly seen, 1 unseen, 1 failed
1 ApplicationSet: 0 seen, 1 unseen
Checked 6 resources: 1 error, 1 warning
Needed earlier: operator (1 error)
What was not seen was not checked. --strict fails on it.
"""
    )


def test_sixty_unseen_applications_take_a_few_lines_and_all_are_named():
    names = [f"app-{number}" for number in range(60)]
    text = write_check(*judged([unseen(name, f"chart {name} is not cached") for name in names]), "text")
    assert set(names) <= set(text.replace(",", " ").replace(":", " ").split())
    assert text.count("drop --offline") == 1
    assert len(text.splitlines()) < 20


def test_check_as_json(fleet):
    data = json.loads(write_check(*fleet, "json"))
    assert [(found["code"], found["applications"]) for found in data["findings"]] == [
        ("malformed-wave", ["shop", "blog"]),
        ("app-order", ["shop", "operator"]),
    ]
    counts = {"total": 6, "seen": 3, "partly_seen": 1, "unseen": 1, "failed": 1, "left_out": 0}
    assert data["totals"]["applications"] == counts
    assert data["application_sets"][0]["blind_spots"][0]["remedy"] == "leave it out"


def test_a_finding_in_a_pulled_chart_is_shown_on_its_application(tmp_path):
    fleet = judged([member("shop", warning(str(tmp_path / "cache/chart.yaml")))])
    assert write_check(*fleet, "github").startswith("::warning file=apps.yaml,line=3,")


def test_annotations_are_relative_to_the_checkout(monkeypatch):
    fleet = judged([member("shop", warning("../widget.yaml"))])
    Path("below").mkdir()
    monkeypatch.chdir("below")
    assert write_check(*fleet, "github").startswith("::warning file=widget.yaml,line=7,")


def test_sarif_fits_its_schema_and_tells_of_what_was_not_seen(fleet, valid_sarif):
    run = valid_sarif(write_check(*fleet, "sarif"))
    assert {rule["id"] for rule in run["tool"]["driver"]["rules"]} == {code.value for code in Code}
    assert [found["ruleId"] for found in run["results"]] == ["malformed-wave", "app-order"]
    (invocation,) = run["invocations"]
    assert [found["level"] for found in invocation["toolExecutionNotifications"]] == [
        "error",
        "warning",
        "warning",
    ]
    assert invocation["executionSuccessful"] is False


def test_explain_says_who_waits_for_whom_and_what_nobody_provides(fleet):
    text = write_explain(*fleet, "text")
    assert "  must go ahead of shop: not in order\n    rule crd: A kind needs its CRD.\n" in text
    assert "  must go ahead of blog: in order\n" in text
    assert "  kind Gadget.example.com: for blog\n" in text
    assert "needs operator (not in order)\n" in text
    assert "remedy: drop --offline" in text
    data = json.loads(write_explain(*fleet, "json"))
    assert [(found["name"], found["stage"]) for found in data["applications"][:3]] == [
        ("operator", 0),
        ("shop", 0),
        ("blog", 1),
    ]


def test_explain_narrows_to_one_application(fleet):
    text = write_explain(*fleet, "text", "shop")
    assert ("operator" in text, "blog" in text) == (True, False)
    with pytest.raises(InputError, match="did you mean shop"):
        write_explain(*fleet, "text", "shoq")


def test_explain_lists_a_set_through_its_applications():
    fleet = judged([member("teams", kind=Kind.SET, step=Step(Phase.Sync, 2)), member("red", parent="teams")])
    assert write_explain(*fleet, "text").startswith("== Stage 0\n  red  from set teams, wave 2\n\n")
    assert "red" in write_explain(*fleet, "text", "teams")


def test_a_large_fleet_is_folded_by_what_it_needs():
    apps = [member(f"app-{number}") for number in range(30)]
    fleet = judged([member("operator"), *apps], [needs(app.id, "operator") for app in apps])
    assert [write_graph(*fleet, "mermaid", unfolded).count("-->") for unfolded in (False, True)] == [1, 30]


def test_graphviz_draws_each_name_as_it_is(tool):
    fleet = judged([*map(member, HOSTILE)], [needs(*HOSTILE[:2], State.BROKEN)])
    drawn = start(tool("dot"), "-Tsvg", input=write_graph(*fleet, "dot"))
    texts = {found.text for found in ElementTree.fromstring(drawn.out).findall(".//{*}text")}
    assert (texts, drawn.err) == ({*HOSTILE, "Stage 0"}, "")
    assert "stroke-dasharray" in drawn.out


@pytest.mark.parametrize(("write", "style"), FORMATS)
def test_users_text_stays_text_and_values_stay_out(write, style):
    name = "::notice::a\n::error::b ##[c] \x1b[2J {0} \udcff"
    members = [
        member(name, warning(name, name), cluster=name),
        unseen(f"{name}2", name, name, parent=name),
        unseen(f"{name}3", name, name, Sight.FAILED),
    ]
    unmet = [Unmet(name, name, link(name), (name,))]
    text = write(*judged(members, [needs(name, f"{name}2")], unmet=unmet), style)
    assert "hunter2" not in text
    assert text.replace("\n", "").isprintable()
    assert not [line for line in text.splitlines() if line.lstrip().startswith(("::notice", "::error::"))]
    if style in ("text", "github"):
        assert "##[" not in text
    if style == "sarif":
        assert "{{0}}" in json.loads(text)["runs"][0]["results"][0]["message"]["text"]


@pytest.mark.parametrize(("write", "style"), FORMATS)
def test_a_fleet_of_one_unseen_set(write, style):
    text = write(*judged([unseen("previews", "it asks GitHub", kind=Kind.SET)]), style)
    assert "previews" in text
