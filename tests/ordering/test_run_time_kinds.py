"""Custom resources whose CRD something in the app creates as it runs."""

import pytest

from tests.ordering.objects import OPTIONS, crd, obj, rights, workload
from tests.ordering.ordering import order

SKIP = "SkipDryRunOnMissingResource=true"
BY_WORKLOAD, GUESSED = "object/installed-definition", "object/guessed-definition"


def creator(ref, resource="customresourcedefinitions", **more):
    return [workload(ref, account="maker", **more), rights("maker", "apiextensions.k8s.io", resource)]


def subscription(package, **more):
    return obj("Subscription/s", spec={"name": package}, **more)


def skipping(result):
    return {ref for ref, edit in result.edits.items() if edit.get(OPTIONS) == SKIP}


@pytest.mark.parametrize(
    ("app", "demand"),
    [
        (creator("Deployment/example-operator"), "ready preferred"),
        (creator("Deployment/a", image="ghcr.io/example/a"), "ready preferred"),
        (creator("Deployment/a", image="example.com/a"), None),
        (creator("Deployment/a", args=["example"]), None),
        (creator("Deployment/example", "other"), None),
        (creator("Deployment/example", wave=1), None),
        (creator("Deployment/example", after=["Widget/w"]), None),
        ([creator("Deployment/example"), crd()], None),
        (creator("Job/a"), "ready unless_pinned"),
        (creator("Job/a", "*"), None),
        (creator("Job/a", "*", args=["install", "example"]), "supports hint"),
    ],
)
def test_a_workload_that_may_create_crds_and_belongs_to_the_product(app, demand):
    result = order(app, obj("Widget/w"))
    assert list(result.found_by(BY_WORKLOAD).values()) == ([demand] if demand else [])
    assert skipping(result) == ({"Widget/w"} if demand else set())


def test_an_operator_that_may_create_crds_provides_its_kind():
    app = creator("Deployment/a")
    app[1][1]["rules"].append(
        {"apiGroups": ["example.com"], "resources": ["widgets/status"], "verbs": ["update"]}
    )
    assert skipping(order(app, obj("Widget/w")).expect("Deployment/a < Widget/w")) == {"Widget/w"}


@pytest.mark.parametrize(("kind", "sign"), [("CustomResourceDefinition", "<"), ("ClusterRole", "=")])
def test_a_workload_provides_the_crd_that_its_config_map_holds(kind, sign):
    manifests = obj("ConfigMap/c", data={"a.yaml": f"kind: {kind}\nmetadata: {{name: widgets.example.com}}"})
    app = creator("Deployment/a", uses=["ConfigMap/c"])
    order(app, manifests, obj("Widget/w")).expect(f"Deployment/a {sign} Widget/w")


@pytest.mark.parametrize(
    ("group", "name", "sign"),
    [
        ("kueue.x-k8s.io", "kueue", "<"),
        ("pkg.acme.io", "acme", "<"),
        ("pkg.acme.io", "pkg", "="),
        ("ab.io", "ab", "="),
        ("abc.io", "abc", "<"),
    ],
)
def test_the_product_is_the_last_telling_part_of_the_group(group, name, sign):
    result = order(creator(f"Deployment/{name}"), obj("Thing/t", api=f"{group}/v1"))
    result.expect(f"Deployment/{name} {sign} Thing/t")


@pytest.mark.parametrize(("wave", "demand"), [(0, "ready unless_pinned"), (1, "ready required")])
def test_the_usual_kinds_of_a_package_are_required_only_of_a_later_subscription(wave, demand):
    result = order(subscription("cert-manager", wave=wave), obj("Issuer/i"))
    assert result.found_by("object/*definition") == {"Subscription/s -> Issuer/i": demand}
    assert skipping(result) == {"Issuer/i"}


def test_a_provider_that_spells_out_the_kind_is_required():
    template = obj(
        "ConstraintTemplate/labels",
        api="templates.gatekeeper.sh/v1",
        spec={"crd": {"spec": {"names": {"kind": "Labels"}}}},
    )
    result = order(template, obj("Labels/all", api="constraints.gatekeeper.sh/v1beta1"))
    assert result.found_by("object/*definition") == {
        "ConstraintTemplate/labels -> Labels/all": "ready required"
    }


@pytest.mark.parametrize(
    ("package", "ref", "is_guessed"),
    [
        ("acme", "Widget/w", True),
        ("acme", "ExternalSecret/e", False),
        ("acme-external-secret-operator", "ExternalSecret/e", True),
        ("cert-manager", "ExternalSecret/e", False),
    ],
)
def test_a_known_kind_is_put_down_to_a_package_only_on_a_sign(package, ref, is_guessed):
    result = order(subscription(package), obj(ref))
    assert result.found_by(GUESSED) == (
        {f"Subscription/s -> {ref}": "ready unless_pinned"} if is_guessed else {}
    )


def test_an_option_that_the_source_sets_stands():
    widgets = [
        obj("Widget/off", notes={OPTIONS: "SkipDryRunOnMissingResource=false"}),
        obj("Widget/alone", notes={"autowave/leave-alone": "true"}),
        obj("Widget/other", notes={OPTIONS: "Replace=true"}),
    ]
    edits = order(subscription("acme"), widgets).edits
    options = {ref: edit[OPTIONS] for ref, edit in edits.items() if OPTIONS in edit}
    assert options == {"Widget/other": f"Replace=true,{SKIP}"}


def test_the_crds_in_a_config_map_do_not_hide_the_name_of_a_creator():
    manifests = obj("ConfigMap/c", data={"a.yaml": "kind: CustomResourceDefinition\nname: things.other.io"})
    app = creator("Deployment/example", uses=["ConfigMap/c"])
    order(app, manifests, obj("Widget/w")).expect("Deployment/example < Widget/w")


def test_the_creator_of_two_kinds_is_the_operator_of_both():
    result = order(creator("Deployment/example"), obj("Widget/w"), obj("Gadget/g"))
    assert {resource.ref for resource in result.graph.operators} == {"Widget/w", "Gadget/g"}
