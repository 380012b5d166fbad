"""One HTML page that loads nothing else. `board.js` draws a view, which `app.js` or `fleet.js` describes."""

import gzip
import json
from base64 import b64encode
from dataclasses import asdict
from hashlib import sha256
from html import escape
from pathlib import Path
from string import Template

from cmp.fields import Json
from cmp.model.finding import Severity
from cmp.pipeline import App
from cmp.report.picture import Picture, draw
from cmp.report.plan_data import graph_data
from cmp.report.plan_view import PlanView
from cmp.terminal import printable

_HERE = Path(__file__).parent


def app_page(name: str, view: PlanView, picture: Picture) -> str:
    return page(f"Sync waves of {name}", {"name": printable(name), **_app_model(view, picture)}, "one-app.js")


def drawing_of(app: App) -> str | None:
    """An app's own graph for a fleet's page, which unpacks it on demand. None if no order satisfies it."""
    plan = app.plan()
    if any(finding.severity is Severity.ERROR for finding in plan.findings):
        return None
    view = PlanView(app.graph, plan)
    model = _compact_json(_app_model(view, draw(view, unfolded=False)))
    return b64encode(gzip.compress(model.encode(), mtime=0)).decode()


def page(title: str, model: Json, main_script: str) -> str:
    style = _read("page.css")
    script = "".join(map(_read, ("board.js", "arrows.js", "app.js", main_script)))
    return Template(_read("page.html")).substitute(
        title=escape(printable(title)),
        policy=f"default-src 'none'; style-src '{_digest(style)}'; script-src '{_digest(script)}'",
        style=style,
        script=script,
        # Names reach the page only as JSON, which without `<` cannot close its element.
        model=_compact_json(model).replace("<", "\\u003c"),
    )


def _app_model(view: PlanView, picture: Picture) -> Json:
    lanes = [{"title": title, "boxes": [*map(asdict, boxes)]} for title, boxes in picture.lanes.items()]
    return {**graph_data(view), "lanes": lanes, "arrows": picture.arrows}


def _compact_json(model: Json) -> str:
    return json.dumps(model, separators=(",", ":"))


def _read(name: str) -> str:
    return (_HERE / name).read_text("utf-8")


def _digest(text: str) -> str:
    return "sha256-" + b64encode(sha256(text.encode()).digest()).decode()
