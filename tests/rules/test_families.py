import json
from collections import Counter

import jsonschema
import pytest
import yaml

from cmp.model.resource import Role
from cmp.rules.built_in import FAMILIES, family_entries, family_files, family_installers, kinds_in
from cmp.rules.catalogue import POD_SPEC, Catalogue
from cmp.rules.kinds import domain
from cmp.rules.parse import paths_of
from cmp.rules.paths import parse_path
from tests.rules.example_apps import each_family, load

SCHEMA = jsonschema.Draft202012Validator(json.loads((FAMILIES.parent / "schema.json").read_bytes()))


def traits(kind, fields=""):
    return Catalogue().profile(kind, yaml.safe_load(f"{{{fields}}}")).traits


@each_family
def test_a_family_meets_the_schema_and_names_its_source(family):
    document = load(family)
    assert [error.message for error in SCHEMA.iter_errors(document)] == []
    assert document.keys() - {"installed-by"} == {"version", "family", "source", "rules"}


@each_family
def test_every_path_is_well_formed(family):
    paths = {path.removeprefix("$.") for entry in family_entries(family) for path in paths_of(entry)}
    assert [path for path in paths if not parse_path(path)] in ([], ["."])


@each_family
def test_the_kinds_read_off_the_text_are_those_of_the_parsed_file(family):
    assert kinds_in(family) == {kind for entry in family_entries(family) for kind in entry.kinds}


@each_family
def test_a_pattern_spells_out_the_end_of_its_group_by_which_the_family_is_found(family):
    kinds = {*kinds_in(family), *(kind for item in family_installers(family) for kind in item.kinds)}
    assert [kind for kind in kinds if "*" in domain(kind)] == []


def test_ids_are_unique():
    entries = [entry for family in family_files() for entry in load(family)["rules"]]
    ids = Counter(rule["id"] for e in entries for rule in (*e.get("references", ()), *e.get("makes", ())))
    assert [name for name, count in ids.items() if count > 1] == []


def test_no_target_kind_is_misspelt():
    entries = [entry for family in family_files() for entry in family_entries(family)]
    kinds = {kind for entry in entries for rule in entry.references for kind in rule.to}
    kinds |= {product.kind for entry in entries for product in entry.products}
    kinds = {kind for kind in kinds if not kind.endswith(".^")}
    unknown = {kind for kind in kinds - {POD_SPEC, "RemoteKey.external-secrets.io"} if not traits(kind).known}
    assert unknown == set()


def test_only_kubernetes_own_kinds_and_exceptions_for_them_are_passive():
    passive = {
        family.name
        for family in family_files()
        for entry in family_entries(family)
        if entry.traits.get("role") is Role.PASSIVE
    }
    assert passive == {"kubernetes.yaml", "kyverno.yaml"}


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("DaemonSet.apps", "spec: {template: {spec: {volumes: [{hostPath: {path: /etc/cni/net.d}}]}}}"),
        ("ClusterPolicy.kyverno.io", "spec: {rules: [{mutate: {}}]}"),
        ("Policy.kyverno.io", "spec: {rules: [{generate: {}}]}"),
    ],
)
def test_what_serves_pods_that_do_not_name_it_is_opaque(kind, fields):
    assert not traits(kind).opaque
    assert traits(kind, fields).opaque


@pytest.mark.parametrize(
    ("kind", "fields", "is_cluster_scoped"),
    [
        ("ProviderConfig.aws.upbound.io", "", True),
        ("ProviderConfig.aws.m.upbound.io", "", False),
        ("ClusterProviderConfig.aws.m.upbound.io", "", True),
        ("Release.helm.crossplane.io", "spec: {forProvider: {}}", True),
        ("Release.helm.m.crossplane.io", "spec: {forProvider: {}}", False),
    ],
)
def test_the_kinds_of_crossplane_providers_are_known_by_convention(kind, fields, is_cluster_scoped):
    assert traits(kind, fields).partial
    assert traits(kind, fields).cluster_scoped is is_cluster_scoped
