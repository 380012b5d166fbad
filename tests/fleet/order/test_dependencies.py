"""What makes one Application follow another, and how far."""

from pathlib import Path

import pytest
import yaml

from tests.check.support import config_map, make, save, service
from tests.fleet.order.resources import (
    WIDGET,
    WIDGET_CRD,
    caller,
    certificate,
    controller,
    crd,
    custom,
    database,
    external_secret,
    gateway,
    ingress,
    ingress_class,
    issuer,
    load_balancer,
    project,
    reader,
    route,
    secret,
    secret_store,
    server,
    storage_class,
    webhook,
    with_pod,
    with_volume,
)
from tests.fleet.order.support import (
    app,
    assert_left_alone,
    assert_order,
    command,
    fleet,
    in_namespace,
    labelled,
    order,
    remote,
    verdicts,
    waves,
)


def blog():
    return app("blog", server("blog"))


def subscription(package):
    return make("operators.coreos.com/v1alpha1", "Subscription", "operator", spec={"name": package})


def refusing_everything(name):
    own = {"key": "kubernetes.io/metadata.name", "operator": "NotIn", "values": [name]}
    return webhook(name, "*", "*", namespaceSelector={"matchExpressions": [own]})


def registering(name):
    resources = controller(name, "example.com", "widgets/status")
    crds = {"apiGroups": ["apiextensions.k8s.io"], "resources": ["customresourcedefinitions"], "verbs": ["*"]}
    resources[1]["rules"].append(crds)
    return resources


def pod_with(**metadata):
    pods = server("web")
    pods["spec"]["template"]["metadata"] |= metadata
    return pods


INJECTOR = webhook("first", "", "pods", "Mutating", host="vault.hashicorp.com", failurePolicy="Ignore")
BY_LABEL = webhook("first", "", "pods", "Mutating", objectSelector={"matchLabels": {"mesh": "on"}})
DECLARED = {"config.kubernetes.io/depends-on": "/namespaces/first/ConfigMap/settings"}
DATABASE_URL = "postgres://db.first.svc:5432/shop"
CLUSTER = in_namespace("then", custom("Cluster", "db", "postgresql.cnpg.io"))

# What the first app has, what the second has, and what `check` says while they share a wave.
EARLIER = {
    "a CRD": ([WIDGET_CRD], [WIDGET], "error"),
    "a Namespace": ([make("v1", "Namespace", "team")], [in_namespace("team", config_map("a"))], "error"),
    "a destination Namespace": ([config_map("a")], [in_namespace("first", config_map("b"))], "error"),
    "the webhook of a kind": (webhook("first", "example.com", "widgets"), [WIDGET], "error"),
    "an operator": (controller("first", "example.com", "widgets/status"), [WIDGET], None),
    "an operator that registers its kind": (registering("first"), [WIDGET], "warning"),
    "the kinds of an operator": ([WIDGET_CRD], controller("then", "example.com", "widgets/status"), None),
    "a named OLM package": ([subscription("openshift-cert-manager-operator")], [issuer()], "error"),
    "an unknown OLM package": ([subscription("widget-operator")], [WIDGET], "warning"),
    "a declared dependency": ([config_map("settings")], [server("web", annotations=DECLARED)], "error"),
    "a Secret": ([in_namespace("then", secret("token"))], [reader("web", "token")], None),
    "the maker of a Secret": ([in_namespace("then", certificate("tls"))], [reader("web", "tls")], None),
    "a secret store": ([secret_store()], [external_secret("token")], None),
    "an issuer": ([issuer()], [certificate("tls")], None),
    "the store of a Job": (database("db"), [caller("migrate", DATABASE_URL, "Job")], "warning"),
    "the store of a Job with one try": (
        database("db"),
        [caller("migrate", DATABASE_URL, "Job", spec={"backoffLimit": 0})],
        "error",
    ),
    "an operator's store of a Job": ([CLUSTER], [reader("migrate", "db-app", "Job")], "warning"),
    "a webhook for every kind": (webhook("first", "*", "*", failurePolicy="Ignore"), [server("web")], None),
    "a webhook that refuses every kind": (refusing_everything("first"), [server("web")], "error"),
    "an injector, by label": (BY_LABEL, [pod_with(labels={"mesh": "on"})], "warning"),
    "an injector, by annotation": (
        INJECTOR,
        [pod_with(annotations={"vault.hashicorp.com/agent-inject": "true"})],
        "warning",
    ),
}


@pytest.mark.parametrize(("provided", "needing", "severity"), EARLIER.values(), ids=EARLIER)
def test_goes_earlier(provided, needing, severity):
    # Each creates the other's Namespace too, where the case puts something there.
    shares = any(resource["metadata"].get("namespace") == "then" for resource in provided)
    fleet(app("first", *provided, namespace="then" if shares else "first"), app("then", *needing))
    assert verdicts() == ([f"{severity} app-order then first"] if severity else [])
    order()
    assert waves() == {"first": -1}
    assert verdicts() == []


CNI_VOLUME = {"volumes": [{"name": "cni", "hostPath": {"path": "/etc/cni/net.d"}}], "hostNetwork": True}
DEFAULT = {"storageclass.kubernetes.io/is-default-class": "true"}
METRICS = make("apiregistration.k8s.io/v1", "APIService", "v1beta1.metrics.k8s.io")
REPOSITORY_SECRET = labelled(secret("charts"), {"argocd.argoproj.io/secret-type": "repo-creds"})
COPIED = secret("token", annotations={"replicator.v1.mittwald.de/replicate-to": "*"})
NO_LATER = {
    "an ingress class": ([ingress_class("edge")], [ingress("web", "edge")]),
    "an ingress controller": (controller("base", "networking.k8s.io", "ingresses/status"), [ingress("web")]),
    "a Gateway": ([gateway("main")], [route("web", "main", "base")]),
    "a storage class": ([storage_class("fast")], [with_volume("db", storageClassName="fast")]),
    "the default storage class": ([storage_class("fast", annotations=DEFAULT)], [with_volume("db")]),
    "a provisioner": (controller("base", "", "persistentvolumes", verbs=["create"]), [with_volume("db")]),
    "an address pool": ([custom("IPAddressPool", "pool", "metallb.io")], [load_balancer("web")]),
    "a load balancer": (controller("base", "", "services/status"), [load_balancer("web")]),
    "a network plugin": ([with_pod("DaemonSet", "cni", pod=CNI_VOLUME)], [server("web")]),
    "metrics": ([METRICS], [make("autoscaling/v2", "HorizontalPodAutoscaler", "web")]),
    "the rights of its account": (
        controller("operator", "", "pods")[1:3],
        controller("operator", "", "pods")[::3],
    ),
    "a Job that may create its Secret": (
        controller("base", "", "secrets", verbs=["create"], kind="Job"),
        [reader("web", "token")],
    ),
    "what answers an HTTP challenge": (
        controller("base", "networking.k8s.io", "ingresses/status"),
        [issuer() | {"spec": {"acme": {"solvers": [{"http01": {"ingress": {}}}]}}}],
    ),
    "a data store": (database("db"), [caller("web", "postgres://db.base:5432/shop")]),
    "a Service that it calls": ([service("api")], [caller("web", "http://api.base.svc.cluster.local")]),
    "the server of a secret store": (
        [service("vault")],
        [secret_store(vault={"server": "http://vault.base:8200"})],
    ),
}


@pytest.mark.parametrize(("provided", "needing"), NO_LATER.values(), ids=NO_LATER)
def test_goes_no_later(provided, needing):
    fleet(app("base", *provided), app("operator", WIDGET_CRD, *needing), blog())
    assert_left_alone()
    fleet(app("base", *provided), app("operator", WIDGET_CRD, *needing), app("shop", WIDGET), blog())
    order()
    assert waves() == {"base": -1, "operator": -1}


def test_a_gate_takes_along_the_source_of_a_copied_secret():
    fleet(app("base", COPIED), app("operator", WIDGET_CRD, reader("web", "token")), app("shop", WIDGET))
    order()
    assert_order("base <= operator < shop")


def test_what_a_gate_needs_is_followed_to_its_end():
    fleet(
        app("pool", custom("IPAddressPool", "pool", "metallb.io")),
        app("metallb", crd("IPAddressPool", "metallb.io")),
        app("edge", ingress_class("edge"), load_balancer("edge")),
        app("operator", WIDGET_CRD, ingress("console", "edge")),
        app("shop", WIDGET),
        blog(),
    )
    order()
    assert_order("metallb < pool = edge = operator < shop = blog = last")


UNRELATED = {
    "a pod that does not ask": (INJECTOR, [server("web")]),
    "a pod that declines": (INJECTOR, [pod_with(annotations={"vault.hashicorp.com/agent-inject": "false"})]),
    "a pod without the label": (BY_LABEL, [server("web")]),
    "a webhook of another kind": (webhook("first", "example.com", "gadgets"), [WIDGET]),
    "a Secret of another namespace": ([secret("token")], [reader("web", "token")]),
    "a CRD that both have": ([WIDGET_CRD], [WIDGET_CRD, WIDGET]),
    "a Namespace that the app creates": ([make("v1", "Namespace", "then")], [server("web")]),
    "Argo CD's own kinds": ([crd("AppProject", "argoproj.io")], [project("team")]),
    "Argo CD's own Namespace": ([make("v1", "Namespace", "argocd")], [in_namespace("argocd", secret("a"))]),
}


@pytest.mark.parametrize(("provided", "other"), UNRELATED.values(), ids=UNRELATED)
def test_gives_no_order(provided, other):
    fleet(app("first", *provided), app("then", *other))
    assert command("check").status == 0
    assert_left_alone()


def test_an_injector_is_asked_for_by_a_namespace_in_a_third_app():
    injector = webhook("mesh", "", "pods", "Mutating", namespaceSelector={"matchLabels": {"inject": "on"}})
    namespaces = app("namespaces", labelled(make("v1", "Namespace", "shop"), {"inject": "on"}))
    fleet(app("mesh", *injector), namespaces, app("shop", server("shop")), blog())
    order()
    assert_order("mesh < shop = blog = last", "namespaces < shop")


def test_a_webhook_for_every_kind_comes_after_what_it_needs_itself():
    policy = app("policy", WIDGET, *refusing_everything("policy"))
    fleet(app("operator", WIDGET_CRD), policy, blog())
    order()
    assert_order("operator < policy < blog")
    assert verdicts() == []


def test_a_cluster_scoped_kind_needs_no_namespace_and_has_one_owner():
    without_namespace = {"syncOptions": []}
    fleet(
        app("operator", crd("Widget", scope="Cluster")),
        app("maker", server("web"), namespace="shop"),
        app("shop", WIDGET, policy=without_namespace),
        app("blog", WIDGET, policy=without_namespace),
    )
    order()
    assert waves() == {"operator": -1}
    assert verdicts() == ["warning shared-resource blog shop"]


def test_an_operator_is_found_by_the_plural_that_the_crd_gives():
    crds = app("crds", crd("Widget", plural="widgetry"))
    fleet(
        crds, app("operator", *controller("operator", "example.com", "widgetry/status")), app("shop", WIDGET)
    )
    order()
    assert_order("crds < operator < shop")


def test_a_workload_that_updates_a_kind_is_its_operator_only_if_the_crd_comes_alone():
    others = [app("operator", *controller("operator", "example.com", "*")), app("shop", WIDGET)]
    fleet(app("crds", WIDGET_CRD, server("own-operator")), *others)
    order()
    assert waves() == {"crds": -1}
    fleet(app("crds", WIDGET_CRD), *others)
    order()
    assert_order("crds <= operator < shop")


def test_an_application_can_declare_that_it_follows_another():
    follows = {"config.kubernetes.io/depends-on": "argoproj.io/namespaces/argocd/Application/blog"}
    fleet(app("shop", server("shop"), notes=follows), blog())
    order()
    assert waves() == {"blog": -1}


def test_a_project_in_another_app_goes_first():
    fleet(app("projects", project("team"), namespace="argocd"), app("shop", server("shop"), project="team"))
    order()
    assert waves() == {"projects": -1}


def test_of_several_providers_one_is_enough():
    fleet(app("crds", WIDGET_CRD), app("stack", WIDGET_CRD, server("stack")), app("shop", WIDGET))
    order()
    assert waves() == {"crds": -1}


def test_a_provider_that_is_ahead_already_is_the_one():
    others = [app(f"other-{number}", config_map(f"c{number}"), namespace="team") for number in range(12)]
    ahead = app("z", server("z"), namespace="team", wave=-1)
    fleet(*others, ahead, app("shop", in_namespace("team", config_map("shop"))))
    assert_left_alone()


def test_a_namespace_that_an_ancestor_creates_is_there():
    children = [app(f"child-{number}", config_map(f"c{number}"), namespace="team") for number in range(12)]
    shop = app("shop", server("shop"), namespace="team", policy={"syncOptions": []})
    fleet(app("team", shop, *children, server("own")))
    assert command("check").status == 0
    assert_left_alone()


def test_a_chart_is_known_by_its_name():
    fleet(remote("certs", "cert-manager"), app("issuers", issuer()), blog())
    assert verdicts() == ["warning app-order issuers certs"]
    order()
    assert waves() == {"certs": -1}


def test_a_crd_that_is_seen_outranks_a_chart_that_is_only_known():
    crds = app("crds", crd("ClusterIssuer", "cert-manager.io", "Cluster"))
    fleet(remote("certs", "cert-manager", wave=1), crds, app("issuers", config_map("a"), issuer(), wave=1))
    assert command("check").status == 0


def test_a_gate_takes_along_an_unseen_chart_that_it_needs():
    operator = app("operator", WIDGET_CRD, ingress("console", "nginx"))
    fleet(remote("edge", "ingress-nginx"), operator, app("shop", WIDGET))
    order()
    assert_order("edge = operator < shop")


def test_an_unseen_gate_takes_along_what_its_values_suggest():
    certs = remote("certs", "cert-manager", helm={"valuesObject": {"persistence": {"enabled": True}}})
    fleet(certs, app("disks", storage_class("a", annotations=DEFAULT)), app("issuers", issuer()))
    order()
    assert waves() == {"certs": -1, "disks": -1}


def test_a_gate_takes_along_the_credentials_of_its_repository():
    credentials = app("credentials", REPOSITORY_SECRET, namespace="argocd")
    fleet(credentials, remote("certs", "cert-manager"), app("issuers", issuer()), blog())
    order()
    assert waves() == {"credentials": -1, "certs": -1}


def test_a_chart_that_refuses_to_render_without_a_kind_needs_it(tool):
    tool("helm")
    fleet(app("operator", WIDGET_CRD), app("shop"))
    guard = '{{ if not (.Capabilities.APIVersions.Has "example.com/v1") }}{{ fail "no" }}{{ end }}'
    versioned = crd("Widget")
    versioned["spec"]["versions"] = [{"name": "v1", "served": True}]
    save(Path("apps/operator/all.yaml"), [versioned])
    save(Path("apps/shop/Chart.yaml"), "apiVersion: v2\nname: shop\nversion: 1.0.0\n")
    save(Path("apps/shop/templates/all.yaml"), f"{guard}\n{yaml.safe_dump(config_map('a'))}")
    order()
    assert waves() == {"operator": -1}


def test_a_preferred_order_may_push_an_unseen_chart_that_is_a_gate_anyway():
    fleet(remote("certs", "cert-manager"), app("issuers", issuer()), app("shop", certificate("web")), blog())
    order()
    assert_order("certs < issuers < shop = blog")


def test_a_gate_takes_along_the_app_whose_public_host_it_names():
    published = ingress("login")
    published["spec"]["rules"] = [{"host": "sso.example.com"}]
    operator = app("operator", WIDGET_CRD, caller("controller", "https://sso.example.com/realm"))
    fleet(operator, app("sso", published), app("shop", WIDGET), blog())
    order()
    assert_order("sso = operator < shop = blog")


def test_a_gate_takes_along_the_driver_of_its_inline_volume():
    volumes = [{"name": "keys", "csi": {"driver": "secrets-store.csi.k8s.io"}}]
    operator = app("operator", WIDGET_CRD, with_pod("Deployment", "controller", pod={"volumes": volumes}))
    fleet(operator, remote("driver", "secrets-store-csi-driver"), app("shop", WIDGET))
    order()
    assert_order("driver = operator < shop")


@pytest.mark.parametrize("is_seen", [True, False])
def test_a_gate_takes_along_what_copies_its_secret(is_seen):
    copier = remote("copier", "reflector")
    if is_seen:
        copier = app("copier", with_pod("Deployment", "copier", {"image": "example/kubernetes-reflector:9"}))
    shared = secret("shared", annotations={"reflector.v1.k8s.emberstack.com/reflection-auto-enabled": "true"})
    operator = app("operator", WIDGET_CRD, reader("controller", "shared"))
    fleet(operator, app("source", shared), copier, app("shop", WIDGET))
    order()
    assert_order("copier <= operator < shop")
