version: 1
family: Antrea
source: antrea-io/antrea, build/charts/antrea/crds
installed-by:
  charts: antrea
  kinds: "*.crd.antrea.io"
rules:
  # They provide addresses and permitted traffic, to the pods of operators too.
  - kind:
      - ClusterGroup.crd.antrea.io
      - ClusterNetworkPolicy.crd.antrea.io
      - Egress.crd.antrea.io
      - ExternalIPPool.crd.antrea.io
      - IPPool.crd.antrea.io
      - Tier.crd.antrea.io
    scope: Cluster
    opaque: true
  - kind: [Group.crd.antrea.io, NetworkPolicy.crd.antrea.io]
    opaque: true
  - kind: [ClusterNetworkPolicy.crd.antrea.io, NetworkPolicy.crd.antrea.io]
    references:
      - id: antrea/tier
        why: A policy is refused while its tier is missing.
        at: spec.tier
        to: Tier.crd.antrea.io
        relation: precedes
        strength: want
      - id: antrea/policy
        why: A pod may need the traffic that this allows as soon as it starts.
        by: namespace
        to: PodSpec
        relation: precedes
        strength: hint
        reverse: true
  - kind: Egress.crd.antrea.io
    references:
      - id: antrea/egress-pool
        why: An egress address is taken from this pool.
        at: spec.externalIPPool
        to: ExternalIPPool.crd.antrea.io
        relation: precedes
        strength: want
