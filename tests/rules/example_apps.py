"""Reads examples/FAMILY.yaml: objects, each with the rules that it must fire.

A key is `Kind/name` or `Kind/namespace/name`; the group is Kubernetes' own, or the file's `group`,
unless the kind spells it. Beside the object's own fields stand maps from a rule's id to keys:

    after    its prerequisites           makes     the objects that its controller makes
    before   its consumers               defines   objects whose CRD it makes

`never-makes` lists keys alone. An object that is only named gets a bare stand-in.
"""

import json
from pathlib import Path

import pytest
import yaml

from cmp.config.overrides import Config
from cmp.infer import infer
from cmp.limits import Limits
from cmp.rules.built_in import FAMILIES, family_entries, family_files, kinds_in
from cmp.rules.parse import parse_entry
from cmp.yamlio.manifest import Chunk
from cmp.yamlio.read import read

EXAMPLES = Path(__file__).parent / "examples"
RULE_IDS = {
    rule.rule.id
    for file in family_files()
    for entry in family_entries(file)
    for rule in (*entry.references, *entry.products)
}
each_family = pytest.mark.parametrize("family", family_files(), ids=lambda file: file.stem)

_BUILT_IN = {kind.partition(".")[0]: kind for kind in sorted(kinds_in(FAMILIES / "kubernetes.yaml"))}
# A probe names one object, so that an edge shows whatever makes it.
_PROBE = parse_entry(
    {"kind": "Probe", "references": [{"id": "probe", "why": "It asks.", "at": "spec", "typed": True}]}
)


def load(file):
    return yaml.load(file.read_bytes(), yaml.CSafeLoader)


class Example:
    def __init__(self, written):
        self._group = written.pop("group", "")
        self._objects = {}
        # Rule, prerequisite and consumer; or rule, maker and made object.
        self.expected = set()
        for key, fields in written.items():
            self._add(self._full(key), fields or {})

    def manifests(self):
        text = "".join(f"---\n{json.dumps(body)}\n" for body in self._objects.values())
        return read([Chunk("example", text.encode())], Limits()).manifests

    def fired(self):
        manifests = self.manifests()
        keys = dict(zip(map(id, manifests), self._objects, strict=True))
        graph = infer(manifests, "demo", Config(rules=(_PROBE,)))
        found = set()
        for dependency in graph.dependencies:
            ends = (
                keys[id(dependency.prerequisite.manifest)],
                keys[id(dependency.consumer.manifest)].removeprefix("?"),
            )
            if dependency.rule.id in RULE_IDS:
                found.add((dependency.rule.id, *ends))
            elif dependency.provided_by and (dependency.rule.id == "probe" or dependency.path == ("kind",)):
                found.add((dependency.provided_by.id, *ends))
        return found

    def _full(self, key):
        kind, _, rest = key.partition("/")
        return key if "." in kind else f"{_BUILT_IN.get(kind, f'{kind}.{self._group}')}/{rest}"

    def _add(self, key, fields):
        for other in fields.pop("never-makes", "").split():
            self._probe(self._full(other))
        for how in ("after", "before", "makes", "defines"):
            for rule, others in fields.pop(how, {}).items():
                for other in map(self._full, others.split()):
                    self.expected.add((rule, other, key) if how == "after" else (rule, key, other))
                    if how == "makes":
                        self._probe(other)
                    else:
                        self._objects.setdefault(other, _stand_in(other))
        body = _stand_in(key)
        self._objects[key] = body | fields | {"metadata": body["metadata"] | fields.get("metadata", {})}

    def _probe(self, key):
        target = _stand_in(key)
        spec = {"kind": target["kind"], "apiVersion": target["apiVersion"], **target["metadata"]}
        self._objects[f"?{key}"] = _stand_in(f"Probe/probe-{len(self._objects)}") | {"spec": spec}


def _stand_in(key):
    qualified, *namespace, name = key.split("/")
    kind, _, group = qualified.partition(".")
    body = {"apiVersion": f"{group}/v1".lstrip("/"), "kind": kind, "metadata": {"name": name}}
    if namespace:
        body["metadata"]["namespace"] = namespace[0]
    if kind == "Deployment":
        body["spec"] = {"template": {"metadata": {"labels": {"app": name}}, "spec": {}}}
    return body
