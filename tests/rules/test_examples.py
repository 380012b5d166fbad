import pytest

from cmp._rules.catalogue import family_entries, family_files
from tests.rules.example_apps import EXAMPLES, Example

each_family = pytest.mark.parametrize("family", family_files(), ids=lambda file: file.stem)


@each_family
def test_the_example_fires_exactly_the_rules_that_it_lists(family):
    example = Example(EXAMPLES / family.name)
    assert example.fired() == example.expected


@each_family
def test_every_rule_has_an_example(family):
    rules = {
        rule.rule.id for entry in family_entries(family) for rule in (*entry.references, *entry.products)
    }
    shown = {rule for rule, _, _ in Example(EXAMPLES / family.name).expected}
    assert rules - shown == set()
