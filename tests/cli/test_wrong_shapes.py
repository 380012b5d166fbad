"""Well-formed YAML of any shape gives a result or a message, and never shows a Secret."""

import copy
import random

import pytest

from cmp.argocd.timeline import Timeline
from cmp.check import check
from cmp.config import resolve_settings
from cmp.errors import InputError
from cmp.limits import Limits
from cmp.model.records import as_text
from cmp.pipeline import analyse
from cmp.yamlio.manifest import Chunk
from cmp.yamlio.read import read
from cmp.yamlio.write import write
from tests.ordering.ordering import text_of
from tests.ordering.test_properties import generate
from tests.rules.example_apps import EXAMPLES, Example, each_family, load

STRANGERS = [
    None,
    "",
    "text",
    "*",
    "a/b/c",
    7,
    -1,
    1.5,
    True,
    [],
    {},
    [None],
    ["text"],
    [[]],
    [{}],
    {"name": []},
]


def places(value):
    for key, child in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(child, dict | list):
            yield from places(child)


def spoiled(objects, dice):
    objects = copy.deepcopy(objects)
    found = [place for one in objects for place in places(one)]
    for holder, key in dice.sample(found, dice.randint(1, 1 + len(found) // 20)):
        # These are refused at once, which would hide every other fault.
        if key not in ("kind", "apiVersion", "metadata", "annotations") or dice.random() < 0.05:
            holder[key] = copy.deepcopy(dice.choice(STRANGERS))
    return objects


def all_stages(objects, flags):
    """What the user would be told, and whether there is a result."""
    try:
        stream = read([Chunk("app.yaml", text_of(objects).encode())], Limits())
        app = analyse(stream, resolve_settings(None, {"namespace": "demo", **flags}, {}), "app.yaml")
    except InputError as error:
        return str(error), False
    plan = app.plan()
    write(stream, {node.manifest: edit for node, edit in plan.edits.items()})
    findings = [*plan.findings, *check(app, Timeline.as_written(app.graph))]
    return "\n".join(map(as_text, findings)), True


@pytest.mark.parametrize("batch", range(5))
def test_generated_apps(batch):
    results = 0
    for seed in range(batch * 40, batch * 40 + 40):
        objects, options = generate(seed)
        flags = {name.replace("_", "-"): value for name, value in options.items()}
        told, has_result = all_stages(spoiled(objects, random.Random(seed)), flags)
        assert "hunter2" not in told and "aHVudGVyMg" not in told
        results += has_result
    assert results > 20


@each_family
def test_the_examples_of_the_rules(family):
    objects = [manifest.body for manifest in Example(load(EXAMPLES / family.name)).manifests()]
    assert any([all_stages(spoiled(objects, random.Random(seed)), {})[1] for seed in range(8)])  # noqa: C419
