"""The rules for Kubernetes' own kinds agree with the schemas that a real API server publishes."""

from functools import partial

import pytest

from cmp.infer.resources import qualified
from cmp.rules.built_in import FAMILIES, family_entries
from cmp.rules.catalogue import POD_SPEC
from scripts.check_rule_paths import check_kinds, check_paths
from tests.e2e.kubernetes import Kubernetes
from tests.e2e.servers import Servers

pytestmark = pytest.mark.e2e

# Fields of the retired beta Ingress, and a kind that is off by default.
NOT_SERVED = {
    ("Ingress", "spec.backend.serviceName"),
    ("Ingress", "spec.rules[].http.paths[].backend.serviceName"),
    ("MutatingAdmissionPolicyBinding", "."),
    ("MutatingAdmissionPolicyBinding", "spec.paramRef.parameterNotFoundAction"),
    ("MutatingAdmissionPolicyBinding", "spec.policyName"),
}


def linked(schema, schemas):
    """Schemas contain each other, so a reference becomes its target and not a copy of it."""
    if reference := schema.get("allOf", [schema])[0].get("$ref"):
        return schemas[reference.rpartition("/")[2]]
    fields = schema.get("properties", {})
    fields |= {name: linked(field, schemas) for name, field in fields.items()}
    schema |= {
        key: linked(schema[key], schemas) for key in ("items", "additionalProperties") if key in schema
    }
    return schema


def served(get, group, version):
    """Each kind that can be applied, as the spec of a CRD would describe it."""
    root = f"/apis/{group}/{version}" if group else f"/api/{version}"
    schemas = get(f"/openapi/v3{root}")["components"]["schemas"]
    by_kind = {name.rpartition(".")[2]: linked(schema, schemas) for name, schema in schemas.items()}
    for resource in get(root)["resources"]:
        if "patch" in resource["verbs"] and "/" not in resource["name"]:
            yield {
                "group": group,
                "scope": "Namespaced" if resource["namespaced"] else "Cluster",
                "names": {"kind": resource["kind"], "plural": resource["name"]},
                "versions": [{"schema": {"openAPIV3Schema": by_kind[resource["kind"]]}}],
            }


@pytest.fixture(scope="module")
def definitions(tool):
    """From a cluster of its own, since other tests add kinds to the shared one."""
    with Servers() as servers:
        call = partial(Kubernetes(servers, tool).call, "GET")

        def get(path):
            return servers.wait_for(path, lambda: call(path))

        versions = {"": "v1"} | {
            one["name"]: one["preferredVersion"]["version"] for one in get("/apis")["groups"]
        }
        specs = [spec for group, version in versions.items() for spec in served(get, group, version)]
    return {qualified(spec["names"]["kind"], spec["group"]): spec for spec in specs}


def test_every_kind_is_known_with_its_scope_and_plural(definitions):
    assert {"Pod", "Deployment.apps"} <= definitions.keys()
    assert list(check_kinds(definitions)) == []


def test_every_path_is_in_the_schema(definitions):
    pod_spec = definitions["Pod"]["versions"][0]["schema"]["openAPIV3Schema"]["properties"]["spec"]
    known = definitions | {POD_SPEC: {"versions": [{"schema": {"openAPIV3Schema": pod_spec}}]}}
    entries = [*family_entries(FAMILIES / "kubernetes.yaml"), *family_entries(FAMILIES / "pod.yaml")]
    unproven = {
        (entry.kinds[0].partition(".")[0], path)
        for entry in entries
        for path, verdict in check_paths(entry, known)
        if verdict not in ("declared", "free-form")
    }
    assert unproven == NOT_SERVED
