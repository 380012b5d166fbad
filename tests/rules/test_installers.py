"""`installed-by` and `health`, as a user's file states them."""

import pytest

from cmp.config.config_file import load_config, load_rules
from cmp.errors import InputError
from cmp.infer import infer
from cmp.limits import Limits
from cmp.rules.catalogue import Catalogue, groups_of
from tests.rules.example_apps import Example

WIDGETS = """
version: 1
installed-by:
  - {charts: widget-operator, packages: [widgets, widgets-certified]}
  - {platform: Acme Cloud, kinds: "*.cloud.example.com"}
rules:
  - kind: [Widget.example.com, Gear.parts.example.com]
    health: Progressing until the widget turns.
  - kind: Ingress.networking.k8s.io
  - kind: Release.example.com
    makes:
      - {id: chart, why: It installs a chart., at: spec.chart, by: chart, kind: &crd %s}
      - {id: package, why: It installs a package., at: spec.package, by: package, kind: *crd}
""".replace("%s", "CustomResourceDefinition.apiextensions.k8s.io")


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "widgets.yaml"
    path.write_text(WIDGETS)
    return path


def test_a_chart_or_package_installs_the_custom_kinds_of_its_file(file):
    catalogue = Catalogue(load_rules(file, Limits()).rules)
    assert groups_of(catalogue.kinds_of_chart("widget-operator")) == {"example.com", "parts.example.com"}
    assert "Widget.example.com" in catalogue.kinds_of_package("widgets-certified")
    assert catalogue.kinds_of_chart("widgets") == set()
    assert catalogue.kinds_of_package("widget") == set()


@pytest.mark.parametrize(
    ("kind", "platform"),
    [
        ("Disk.cloud.example.com", "Acme Cloud"),
        ("Widget.example.com", ""),
        ("ConsolePlugin.console.openshift.io", "OpenShift"),
        ("IngressController.operator.openshift.io", "OpenShift"),
        ("CertManager.operator.openshift.io", ""),
        ("ClusterLogForwarder.logging.openshift.io", ""),
    ],
)
def test_a_platform_serves_only_the_kinds_that_it_lists(file, kind, platform):
    assert Catalogue(load_rules(file, Limits()).rules).platform_of(kind) == platform


def test_an_entry_says_what_the_health_check_does(file):
    traits = Catalogue(load_rules(file, Limits()).rules).profile("Widget.example.com", {}).traits
    assert traits.health == "Progressing until the widget turns."


def test_a_resource_that_names_a_chart_or_package_provides_its_kinds(file):
    objects = {
        "group": "example.com",
        "Release/by-chart": {"spec": {"chart": "widget-operator"}},
        "Release/by-package": {"spec": {"package": "widgets"}},
        "Release/other": {"spec": {"chart": "nginx"}},
        "Gear.parts.example.com/gear": {},
    }
    graph = infer(Example(objects).manifests(), "demo", load_config(file, Limits()))
    providers = {
        (d.prerequisite.name, d.provided_by.id) for d in graph.dependencies if d.consumer.name == "gear"
    }
    assert providers == {("by-chart", "chart"), ("by-package", "package")}


@pytest.mark.parametrize("written", ["{chart: x}", "[{chart: x}]"])
def test_a_misspelt_key_is_refused(file, written):
    file.write_text(f"version: 1\ninstalled-by: {written}\n")
    with pytest.raises(InputError, match="is unknown; did you mean charts"):
        load_rules(file, Limits())
