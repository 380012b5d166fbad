"""A picture as one HTML page that loads nothing else."""

import json
from base64 import b64encode
from hashlib import sha256
from html import escape
from pathlib import Path
from string import Template

from cmp.report.picture import Picture
from cmp.report.story import Story, title_of
from cmp.terminal import printable

_HERE = Path(__file__).parent


def page(title: str, story: Story, picture: Picture) -> str:
    lanes = [
        {
            "title": title_of(step),
            "boxes": [
                {
                    "id": box.id,
                    "lines": box.lines,
                    "marks": box.marks,
                    "objects": [story.names[resource] for resource in box.resources],
                }
                for box in boxes
            ],
        }
        for step, boxes in picture.lanes.items()
    ]
    markup, style, script = ((_HERE / f"page.{end}").read_text("utf-8") for end in ("html", "css", "js"))
    # Names reach the page only as JSON, which without `<` cannot close its element.
    model = json.dumps(
        {**story.graph_data(), "lanes": lanes, "arrows": picture.arrows}, separators=(",", ":")
    )
    return Template(markup).substitute(
        title=escape(printable(title)),
        policy=f"default-src 'none'; style-src '{_digest(style)}'; script-src '{_digest(script)}'",
        style=style,
        script=script,
        model=model.replace("<", "\\u003c"),
    )


def _digest(text: str) -> str:
    return "sha256-" + b64encode(sha256(text.encode()).digest()).decode()
