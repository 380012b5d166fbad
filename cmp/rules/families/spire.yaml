version: 1
family: SPIRE controller manager
source: spiffe/spire-controller-manager, config/crd/bases
installed-by:
  charts: spire-crds
rules:
  # They provide identities and trust bundles.
  - kind:
      - ClusterFederatedTrustDomain.spire.spiffe.io
      - ClusterSPIFFEID.spire.spiffe.io
      - ClusterStaticEntry.spire.spiffe.io
    scope: Cluster
    opaque: true
  - kind: ClusterSPIFFEID.spire.spiffe.io
    references:
      - id: spire/identity
        why: A pod is refused its identity until it is registered.
        at: spec.podSelector
        by: selector
        to: PodSpec
        relation: precedes
        strength: hint
        reverse: true
