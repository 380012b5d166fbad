import json
import re
from xml.etree import ElementTree

from tests.check.support import config_map, make, run, start, workload
from tests.report.apps import HOSTILE, hostile_app, large_app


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


def test_an_edge_names_the_rule_by_which_its_prerequisite_is_provided():
    sealed = make("bitnami.com/v1alpha1", "SealedSecret", "login")
    api = workload("Deployment", "api", pod={"imagePullSecrets": [{"name": "login"}]})
    [edge] = json.loads(run("graph", "--format=json", objects=[sealed, api]).out)["edges"]
    assert (edge["rule"], edge["provided_by"].partition("/")[0]) == ("pod/pull-secret", "sealed-secrets")
