import json

import pytest
import yaml

from cmp.rules.parse import parse_entry
from scripts import check_rule_paths, rule_table

TEXT = {"type": "string"}


def record(**fields):
    return {"type": "object", "properties": fields}


def definition(kind, plural, group, spec, scope="Namespaced"):
    version = {"schema": {"openAPIV3Schema": record(spec=spec)}}
    return {"group": group, "scope": scope, "names": {"kind": kind, "plural": plural}, "versions": [version]}


WIDGET = record(
    login=record(name=TEXT),
    size=record(unit=TEXT),
    parts={"type": "array", "items": record(secretName=TEXT)},
    extra={"x-kubernetes-preserve-unknown-fields": True},
    open=True,
)


@pytest.mark.parametrize(
    ("kind", "path", "verdict"),
    [
        ("Widget.example.com", "spec.login", "declared"),
        ("Widget.example.com", "spec.parts[].secretName", "declared"),
        ("*.example.com", "spec.**.secretName", "declared"),
        ("Widget.example.com", "spec.extra.anything", "free-form"),
        ("Widget.example.com", "spec.open.anything", "free-form"),
        ("Widget.example.com", "spec.logn", "wrong"),
        ("Widget.example.com", "spec.parts.secretName", "wrong"),
        ("Widget.example.com", "spec.**.secretNmae", "wrong"),
        ("Widget.example.com", "spec.size", "wrong"),
        ("Gadget.example.com", "spec.login", "without a CRD"),
    ],
)
def test_a_path_is_held_against_the_schema(kind, path, verdict):
    entry = parse_entry({"kind": kind, "references": [{"id": "x", "why": "x", "at": path, "to": "Secret"}]})
    definitions = {"Widget.example.com": definition("Widget", "widgets", "example.com", WIDGET)}
    assert list(check_rule_paths.check_paths(entry, definitions)) == [(path, verdict)]


def test_the_check_fails_where_crds_contradict_the_built_in_rules(tmp_path, capsys):
    specs = [
        definition("SecretProviderClass", "secretproviderclasses", "secrets-store.csi.x-k8s.io", record()),
        definition("SealedSecret", "sealedsecrets", "bitnami.com", record(), scope="Cluster"),
        definition("OnePasswordItem", "items", "onepassword.com", record()),
        definition("OnePasswordVault", "vaults", "onepassword.com", record()),
    ]
    file = tmp_path / "crds.yaml"
    documents = ({"kind": "CustomResourceDefinition", "spec": spec} for spec in specs)
    file.write_text(yaml.safe_dump_all(documents))
    assert check_rule_paths.main([str(file)]) == 1
    assert capsys.readouterr().out.splitlines()[:-1] == [
        "SealedSecret.bitnami.com: its CRD says scope: Cluster",
        "OnePasswordItem.onepassword.com: its CRD says plural: items",
        "OnePasswordVault.onepassword.com: the rules know its group, but not the kind",
        "secrets-store-csi.yaml: no CRD of SecretProviderClass.secrets-store.csi.x-k8s.io"
        " has spec.secretObjects[].secretName",
        "no CRD that the rules know was given",
    ]


@pytest.mark.parametrize(("field", "status"), [("secretObjects", 0), ("renamed", 1)])
def test_a_catalog_of_schemas_stands_in_for_crds(tmp_path, capsys, field, status):
    file = tmp_path / "secrets-store.csi.x-k8s.io" / "secretproviderclass_v1.json"
    file.parent.mkdir()
    objects = {"type": "array", "items": record(secretName=TEXT)}
    file.write_text(json.dumps(record(spec=record(**{field: objects}))))
    assert check_rule_paths.main(["--catalog", str(tmp_path)]) == status
    assert "keda.yaml" in capsys.readouterr().out.partition("without a CRD:")[2]


def test_the_reference_is_current():
    is_current = rule_table.PAGE.read_text(encoding="utf-8") == rule_table.page()
    assert is_current, "run: python scripts/rule_table.py"
