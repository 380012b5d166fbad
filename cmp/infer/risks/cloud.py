"""What logs in to a cloud, or reads a secret from one, may need anything that the app creates there."""

from cmp.fields import mapping
from cmp.infer.context import Context
from cmp.model.dependency import Rule
from cmp.model.graph import PossibleWait
from cmp.model.resource import Resource

CLOUD_RESOURCE = Rule(
    "safety/cloud-resource", "A secret store or an issuer may need a role, a secret or a zone in the cloud."
)

# Of the kinds that read from outside the cluster, those that Argo CD has a health check for.
_READERS = (
    "ClusterExternalSecret.external-secrets.io",
    "ClusterSecretStore.external-secrets.io",
    "ExternalSecret.external-secrets.io",
    "ExternalSecret.kubernetes-client.io",
    "OnePasswordItem.onepassword.com",
    "SecretStore.external-secrets.io",
)
_ISSUERS = ("ClusterIssuer.cert-manager.io", "Issuer.cert-manager.io")
_CLOUD_GROUPS = (".services.k8s.aws", ".cnrm.cloud.google.com", ".azure.com", "terraform.io", "pulumi.com")
# Of Crossplane's managed resources, composites and claims.
_CROSSPLANE_FIELDS = {"forProvider", "crossplane", "compositionRef", "compositionSelector"}


def find_waits_on_the_cloud(context: Context) -> None:
    in_cloud = [resource for resource in context.graph.resources if _acts_on_a_cloud(resource)]
    records = list(context.index.of("DNSEndpoint.externaldns.k8s.io"))
    for reader in context.index.of(*_READERS):
        context.add_possible_wait(reader, PossibleWait(CLOUD_RESOURCE, ("spec",), in_cloud))
    for_issuers = PossibleWait(CLOUD_RESOURCE, ("spec",), in_cloud + records)
    for issuer in context.index.of(*_ISSUERS):
        if mapping(issuer.body, "spec").keys().isdisjoint({"ca", "selfSigned"}):
            context.add_possible_wait(issuer, for_issuers)


def _acts_on_a_cloud(resource: Resource) -> bool:
    if not resource.traits.opaque:
        return False
    is_crossplane = not _CROSSPLANE_FIELDS.isdisjoint(mapping(resource.body, "spec"))
    return is_crossplane or resource.kind == "Terraform" or resource.group.endswith(_CLOUD_GROUPS)
