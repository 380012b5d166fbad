"""The guide to rules, and the scripts that describe and measure them."""

import re

from cmp.config.config_file import load_config
from cmp.infer import infer
from cmp.limits import Limits
from cmp.rules.catalogue import Catalogue
from scripts import known_kinds, rule_table
from tests.rules.example_apps import RULE_IDS, Example
from tests.rules.test_waves import PAGE, waves


def test_the_reference_lists_the_rules_that_code_fires():
    objects = {"Namespace/demo": {}, "ConfigMap/settings": {}}
    (dependency,) = infer(Example(objects).manifests(), "demo").dependencies
    assert dependency.rule in rule_table.rules_in_code()


def test_no_rule_in_code_shares_its_id():
    ids = [rule.id for rule in rule_table.rules_in_code()]
    assert len(ids) == len(set(ids) - RULE_IDS)


def test_the_share_of_known_kinds_counts_custom_resources_only(tmp_path, capsys):
    file = tmp_path / "app.yaml"
    kinds = [("v1", "Secret"), ("cert-manager.io/v1", "Issuer"), *[("example.com/v1", "Widget")] * 3]
    file.write_text("".join(f"---\napiVersion: {v}\nkind: {k}\nmetadata: {{name: a}}\n" for v, k in kinds))
    assert known_kinds.main([str(file)]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "    3    1 Widget.example.com",
        "rules know 1 of 4 custom resources in 1 files: 25.0%",
    ]


def test_the_guides_rule_for_admission_puts_the_identity_ahead(tmp_path):
    file = tmp_path / ".autowave.yaml"
    file.write_text(guide_example("platform/identity"))
    objects = {
        "Identity.platform.example.com/login": {"spec": {"podSelector": {"matchLabels": {"app": "web"}}}},
        "Deployment/web": {},
    }
    assert waves(objects, config=load_config(file, Limits())) == "login < web"


def test_the_guides_chart_installs_its_kind(tmp_path):
    file = tmp_path / ".autowave.yaml"
    file.write_text(guide_example("installed-by"))
    catalogue = Catalogue(load_config(file, Limits()).rules)
    assert catalogue.kinds_of_chart("platform-operator") == {"Server.platform.example.com"}


def guide_example(word):
    blocks = re.findall(r"```yaml\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)
    return next(block for block in blocks if word in block)
