from cmp.rules.built_in import family_entries
from tests.rules.example_apps import EXAMPLES, Example, each_family, load


@each_family
def test_the_example_fires_exactly_the_rules_that_it_lists(family):
    example = Example(load(EXAMPLES / family.name))
    assert example.fired() == example.expected


@each_family
def test_every_rule_has_an_example(family):
    rules = {
        rule.rule.id for entry in family_entries(family) for rule in (*entry.references, *entry.products)
    }
    shown = {rule for rule, _, _ in Example(load(EXAMPLES / family.name)).expected}
    assert rules - shown == set()
