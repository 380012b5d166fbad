import json
import os
import re
from xml.etree import ElementTree

import pytest
from playwright.sync_api import sync_playwright

from tests.check.support import config_map, database_app, make, run, save, start, workload

HOSTILE = [
    '</script><img src=x onerror="document.title=1">',
    '"]; evil [label="x"] //\\',
    "<!-- <script> &lt; `**b**` $title",
    "__proto__",
]
QUIET = (
    "--disable-gpu --disable-quic --disable-background-networking --disable-component-update --disable-sync"
)


def hostile_app():
    return [
        found for name in HOSTILE for found in (config_map(name), workload("Deployment", name, reads=name))
    ]


def large_app():
    monitors = [make("example.com/v1", "Monitor", f"m{number}", wave=5) for number in range(10)]
    return [*database_app(), *(config_map(f"c{number}") for number in range(30)), *monitors]


def mermaid(objects, *flags):
    text = run("graph", *flags, objects=objects).out
    labels = dict(re.findall(r'^    (\w+)\[+"(.*)"', text, re.MULTILINE))
    return set(labels.values()), {(labels[a], labels[b]) for a, b in re.findall(r"(\w+) --> (\w+)", text)}


def test_an_edge_that_others_imply_is_dropped():
    objects = [make("v1", "Namespace", "demo"), config_map("a"), workload("Job", "b", reads="a")]
    direct = {("Namespace<br>demo", "ConfigMap<br>a"), ("ConfigMap<br>a", "Job<br>b")}
    assert mermaid(objects)[1] == direct
    assert mermaid(objects, "--all")[1] == direct | {("Namespace<br>demo", "Job<br>b")}
    assert len(json.loads(run("graph", "--format=json", objects=objects).out)["edges"]) == 3


def test_a_large_app_is_folded():
    boxes, _ = mermaid(large_app())
    assert {"32 passive resources<br>31 ConfigMap<br>1 Service", "10 Monitor<br>(pinned)"} < boxes
    assert len(boxes) == 4
    assert len(mermaid(large_app(), "--all")[0]) == 44


def test_mermaid_labels_hold_no_markup():
    boxes, _ = mermaid(hostile_app())
    names = {label.split("<br>")[1] for label in boxes}
    assert not set("".join(names)) & set('"<>`*&[]\\')
    assert {re.sub(r"#(\d+);", lambda code: chr(int(code[1])), name) for name in names} == set(HOSTILE)


def test_graphviz_draws_each_name_as_it_is(tool):
    drawn = start(tool("dot"), "-Tsvg", input=run("graph", "--format=dot", objects=hostile_app()).out)
    assert (drawn.status, drawn.err) == (0, "")
    texts = {found.text for found in ElementTree.fromstring(drawn.out).findall(".//{*}text")}
    assert texts == {*HOSTILE, "ConfigMap", "Deployment", "Sync wave -10", "Sync wave 0"}


@pytest.fixture(scope="module")
def browser(tool):
    program = tool("chromium")
    with sync_playwright() as driver:
        # Chromium does not start as root with its sandbox.
        yield driver.chromium.launch(
            executable_path=program, args=QUIET.split(), chromium_sandbox=os.geteuid() != 0
        )


@pytest.fixture
def show(browser, tmp_path):
    page, faults = browser.new_page(), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: faults.append(message.text))
    page.on("request", lambda request: request.is_navigation_request() or faults.append(request.url))

    def open_page(objects, name="app.yaml"):
        html = run("graph", "--format=html", save(tmp_path / name, objects)).out
        page.goto(save(tmp_path / "page.html", html).as_uri())
        return page

    yield open_page
    page.close()
    assert faults == []


def test_the_page_has_lanes_and_marks_and_gives_reasons(show):
    page = show([*database_app()[:-1], workload("Deployment", "api", reads="settings", wave=0)])
    assert page.locator(".lane h2").all_inner_texts() == ["Sync wave -10", "Sync wave -1", "Sync wave 0"]
    assert page.locator(".box:has(.mark.gate) span").all_inner_texts() == ["db"]
    assert page.locator(".box:has(.mark.pinned) span").all_inner_texts() == ["api"]
    assert page.locator("#arrows g path").count() == 3

    page.click(".box.gate")
    reasons = page.inner_text("#reasons")
    assert "StatefulSet/db goes ahead of Deployment/api" in reasons
    assert "address/store" in reasons
    page.click("#reasons button:text('Deployment/api')")
    assert page.inner_text("#reasons h2") == "Deployment/api"
    page.keyboard.press("Escape")
    assert page.is_hidden("#reasons")


def test_search_finds_a_folded_object(show):
    page = show(large_app())
    assert page.is_hidden("text=c17")
    page.fill("#search", "C17")
    assert (page.inner_text("#matches"), page.is_hidden("text=c16")) == ("1 found", True)
    page.click("text=c17")
    assert page.inner_text("#reasons h2") == "ConfigMap/c17"


def test_hostile_names_stay_text(show):
    page = show(hostile_app(), "<img src=x>.yaml")
    for box in page.locator(".box").all():
        box.click()
        assert page.text_content("#reasons h2").split("/", 1)[1] == box.locator("span").text_content()
    assert sorted(page.locator(".box span").all_text_contents()) == sorted(HOSTILE * 2)
    assert (page.locator("img").count(), page.locator("script").count()) == (0, 2)
    assert page.title() == "Sync waves of <img src=x>.yaml"
