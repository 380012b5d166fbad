"""What logs in to a cloud, or reads a secret from one, may need anything that the app creates there."""

import re

from cmp.fields import mapping, text
from cmp.infer.context import Context
from cmp.infer.pod_text import command_of, main_containers
from cmp.infer.rights import CREATE, Rights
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
_CLOUD_GROUPS = (
    *(".services.k8s.aws", ".cnrm.cloud.google.com", ".azure.com", "pulumi.com"),
    # Operators that configure Vault.
    *("redhatcop.redhat.io", "vault.banzaicloud.com"),
)
_WRITES_TO_A_STORE = re.compile(r"vault|\bbao\b|secretsmanager|\bssm\b|gcloud secrets|terraform|\btofu\b")
# Of Crossplane's managed resources, composites and claims.
_CROSSPLANE_FIELDS = {"forProvider", "crossplane", "compositionRef", "compositionSelector"}


def find_waits_on_the_cloud(context: Context, rights: Rights) -> None:
    in_cloud = [resource for resource in context.graph.resources if _acts_on_a_cloud(resource)]
    records = list(context.index.of("DNSEndpoint.externaldns.k8s.io"))
    for reader in context.index.of(*_READERS):
        context.add_possible_wait(reader, PossibleWait(CLOUD_RESOURCE, ("spec",), in_cloud))
        # This provider reads the Secrets of a namespace.
        if namespace := text(reader.body, "spec", "provider", "kubernetes", "remoteNamespace"):
            jobs = [one for one in rights.allowed(CREATE, "", "secrets", namespace) if one.is_job]
            context.add_possible_wait(reader, PossibleWait(CLOUD_RESOURCE, ("spec", "provider"), jobs))
    for_issuers = PossibleWait(CLOUD_RESOURCE, ("spec",), in_cloud + records)
    for issuer in context.index.of(*_ISSUERS):
        if mapping(issuer.body, "spec").keys().isdisjoint({"ca", "selfSigned"}):
            context.add_possible_wait(issuer, for_issuers)


def _acts_on_a_cloud(resource: Resource) -> bool:
    if resource.is_job and resource.runs_pods:
        return any(_WRITES_TO_A_STORE.search(command_of(one)) for one in main_containers(resource))
    if not resource.traits.opaque:
        return False
    is_crossplane = not _CROSSPLANE_FIELDS.isdisjoint(mapping(resource.body, "spec"))
    return is_crossplane or "terraform" in resource.type.lower() or resource.group.endswith(_CLOUD_GROUPS)
