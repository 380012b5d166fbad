import os

import pytest
from playwright.sync_api import sync_playwright

from cmp.fleet.model import Kind
from cmp.fleet.order.model import State
from cmp.report.fleet import write_graph
from cmp.report.page import drawing_of
from cmp.tracing import load_traced
from tests.check.support import config_map, database_app, make, run, save, workload
from tests.report.apps import HOSTILE, hostile_app, large_app
from tests.report.fleets import judged, member, needs, out_of_order, unseen, warning

QUIET = (
    "--disable-gpu --disable-quic --disable-background-networking --disable-component-update --disable-sync"
)


@pytest.fixture(scope="module")
def browser(tool):
    program = tool("chromium")
    with sync_playwright() as driver:
        # Chromium does not start as root with its sandbox.
        yield driver.chromium.launch(
            executable_path=program, args=QUIET.split(), chromium_sandbox=os.geteuid() != 0
        )


@pytest.fixture
def open_html(browser, tmp_path):
    page, faults = browser.new_page(), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: faults.append(message.text))
    page.on("request", lambda request: request.is_navigation_request() or faults.append(request.url))

    def open_page(html):
        page.goto(save(tmp_path / "page.html", html).as_uri())
        return page

    yield open_page
    page.close()
    assert faults == []


@pytest.fixture
def show(open_html, tmp_path):
    def open_app(objects, name="app.yaml"):
        return open_html(run("graph", "--format=html", save(tmp_path / name, objects)).out)

    return open_app


@pytest.fixture
def drawing(tmp_path):
    return drawing_of(load_traced(save(tmp_path / "drawn.yaml", database_app()), {}, {}))


def lanes_beyond_the_window(page):
    lanes = [lane.bounding_box() for lane in page.locator(".lane").all()]
    return sum(lane["x"] + lane["width"] > page.viewport_size["width"] for lane in lanes)


def test_the_page_has_lanes_and_marks_and_gives_reasons(show):
    page = show([*database_app()[:-1], workload("Deployment", "api", reads="settings", wave=0)])
    assert page.locator(".lane h2").all_inner_texts() == ["Sync wave -10", "Sync wave -1", "Sync wave 0"]
    assert page.locator(".box:has(.mark.gate) span").all_inner_texts() == ["db"]
    assert page.locator(".box:has(.mark.pinned) span").all_inner_texts() == ["api"]
    assert page.locator(".box:has(.mark.moved) span").all_inner_texts() == ["settings", "db", "db"]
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


def test_seven_lanes_fit_and_more_are_offered(show):
    page = show([config_map(f"c{wave}", wave=wave) for wave in range(7)])
    assert (lanes_beyond_the_window(page), page.is_hidden("#more")) == (0, True)
    page = show([config_map(f"c{wave}", wave=wave) for wave in range(9)])
    assert (lanes_beyond_the_window(page), page.inner_text("#more")) == (2, "2 more →")
    page.click("#more")
    page.wait_for_selector("#more", state="hidden")
    assert (lanes_beyond_the_window(page), page.inner_text("#earlier")) == (0, "← 2 more")


def test_child_applications_are_not_folded(show):
    names = [f"child-{letter}" for letter in "abcde"]
    page = show([*large_app(), *(make("argoproj.io/v1alpha1", "Application", name) for name in names)])
    assert page.locator(".box:has(small:text('Application')) span").all_inner_texts() == names


def test_a_hundred_applications_by_cluster_and_stage(open_html, drawing):
    apps = [member(f"app-{n}", cluster=("prod", "test")[n % 2], drawing=drawing) for n in range(98)]
    fleet = judged(
        [member("operator"), unseen("remote"), *apps, unseen("previews", kind=Kind.SET)],
        [needs("app-0", "operator", State.BROKEN), *(needs(app.id, "operator") for app in apps[2::2])],
        [out_of_order("app-0", "operator")],
        stages={app.id: 1 for app in apps[1:]},
        planned={"app-0": 1},
    )
    page = open_html(write_graph(*fleet, "html"))
    assert page.locator(".cluster > h2").all_inner_texts() == ["Cluster prod", "Cluster test"]
    first_lane = page.locator(".lane").first.locator(".box span")
    assert first_lane.all_inner_texts() == ["operator", "app-0", "remote"]
    assert (page.locator(".box:visible").count(), lanes_beyond_the_window(page)) == (100, 0)
    for mark, name in (("error", "app-0"), ("moved", "app-0"), ("unseen", "remote")):
        assert page.locator(f".box:has(.mark.{mark}) span").all_inner_texts() == [name]
    assert page.inner_text(".sets summary").startswith("1 ApplicationSet may give more")

    page.click("[data-item=app-0]")
    assert page.locator(".box:visible span").all_inner_texts() == ["operator", "app-0"]
    assert page.locator("#arrows path.broken").count() == 1
    assert "operator not in order" in page.inner_text("#reasons")
    page.click("text=Open its 2 resources")
    page.click(".box.gate")
    assert "StatefulSet/db goes ahead of Deployment/api" in page.inner_text("#reasons")
    page.go_back()
    page.wait_for_selector("#reasons h2:text('app-0')")

    page.click("#controls >> text=After cmp fleet order")
    page.wait_for_selector("[aria-pressed=true]:text('After')")
    assert first_lane.all_inner_texts() == ["operator", "remote"]


def test_hostile_names_stay_text_in_a_fleet(open_html, drawing):
    apps = [member(name, warning(name, name), cluster=name, drawing=drawing) for name in HOSTILE]
    page = open_html(write_graph(*judged(apps, [needs(*HOSTILE[:2])]), "html"))
    for index in range(len(HOSTILE)):
        name = page.locator(".box span").nth(index).text_content()
        page.locator(".box").nth(index).click()
        assert f"malformed-wave {name}" in page.text_content("#reasons")
        page.click("text=Open its")
        page.wait_for_selector(".box.gate")
        assert page.text_content("h1").startswith(name)
        page.click("#controls button")
        page.click("#reasons .close")
    assert sorted(page.locator(".box span").all_text_contents()) == sorted(HOSTILE)
    assert (page.locator("img").count(), page.locator("script").count()) == (0, 2)
