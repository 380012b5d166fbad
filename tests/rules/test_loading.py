"""A family is read only for an app that needs it."""

import pytest

from cmp.model.resource import is_custom_group
from cmp.rules import built_in
from cmp.rules.built_in import CORE_FAMILIES, family_files, files_for, kinds_in
from cmp.rules.catalogue import Catalogue
from cmp.rules.kinds import groups_of


def test_the_core_families_are_all_that_speak_of_kubernetes_own_kinds():
    core = [file for file in family_files() if not all(map(is_custom_group, groups_of(kinds_in(file))))]
    assert core == CORE_FAMILIES


def test_kubernetes_own_kinds_do_not_list_the_other_families(monkeypatch):
    monkeypatch.delattr(built_in, "family_files")
    assert [file.stem for file in files_for("Service")] == ["kubernetes"]
    assert Catalogue().platform_of("Deployment.apps") == ""


@pytest.mark.parametrize(
    ("kind", "families"),
    [
        ("Schedule.velero.io", ["velero"]),
        ("Bucket.s3.services.k8s.aws", ["ack"]),
        ("Widget.example.com", []),
    ],
)
def test_a_custom_kind_parses_only_its_own_family(kind, families):
    assert [file.stem for file in files_for(kind)] == families
