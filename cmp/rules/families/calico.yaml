version: 1
family: Calico
source: tigera/operator, pkg/imports/crds
installed-by:
  charts: [tigera-operator, projectcalico.org.v3, crd.projectcalico.org.v1]
  packages: tigera-operator
rules:
  # They provide addresses, routes and permitted traffic, to the pods of operators too.
  - kind:
      - BGPConfiguration.crd.projectcalico.org
      - BGPConfiguration.projectcalico.org
      - BGPFilter.crd.projectcalico.org
      - BGPFilter.projectcalico.org
      - BGPPeer.crd.projectcalico.org
      - BGPPeer.projectcalico.org
      - FelixConfiguration.crd.projectcalico.org
      - FelixConfiguration.projectcalico.org
      - GlobalNetworkPolicy.crd.projectcalico.org
      - GlobalNetworkPolicy.projectcalico.org
      - GlobalNetworkSet.crd.projectcalico.org
      - GlobalNetworkSet.projectcalico.org
      - HostEndpoint.crd.projectcalico.org
      - HostEndpoint.projectcalico.org
      - IPPool.crd.projectcalico.org
      - IPPool.projectcalico.org
      - IPReservation.crd.projectcalico.org
      - IPReservation.projectcalico.org
      - Tier.crd.projectcalico.org
      - Tier.projectcalico.org
    scope: Cluster
    opaque: true
  - kind:
      - NetworkPolicy.crd.projectcalico.org
      - NetworkPolicy.projectcalico.org
      - NetworkSet.crd.projectcalico.org
      - NetworkSet.projectcalico.org
    opaque: true
  - kind:
      - GlobalNetworkPolicy.crd.projectcalico.org
      - GlobalNetworkPolicy.projectcalico.org
      - NetworkPolicy.crd.projectcalico.org
      - NetworkPolicy.projectcalico.org
    references:
      - id: calico/tier
        why: A policy is refused while its tier is missing.
        at: spec.tier
        to: [Tier.crd.projectcalico.org, Tier.projectcalico.org]
        relation: precedes
        strength: want
  - kind:
      - GlobalNetworkPolicy.crd.projectcalico.org
      - GlobalNetworkPolicy.projectcalico.org
      - GlobalNetworkSet.crd.projectcalico.org
      - GlobalNetworkSet.projectcalico.org
      - NetworkPolicy.crd.projectcalico.org
      - NetworkPolicy.projectcalico.org
      - NetworkSet.crd.projectcalico.org
      - NetworkSet.projectcalico.org
    references:
      - id: calico/policy
        why: A pod may need the traffic that this allows as soon as it starts.
        by: namespace
        to: PodSpec
        relation: precedes
        strength: hint
        reverse: true
  - kind: [IPPool.crd.projectcalico.org, IPPool.projectcalico.org]
    references:
      - id: calico/pool
        why: A pod that asks for a pool gets no address without it.
        by: app
        to: PodSpec
        target-when: {'**.annotations["cni.projectcalico.org/ipv4pools"]': "*"}
        relation: precedes
        strength: want
        reverse: true
  - kind: [BGPPeer.crd.projectcalico.org, BGPPeer.projectcalico.org]
    references:
      - id: calico/peer-password
        why: The session is not set up without its password.
        at: spec.password.secretKeyRef
        to: Secret
        strength: want
  - kind:
      - APIServer.operator.tigera.io
      - Goldmane.operator.tigera.io
      - ImageSet.operator.tigera.io
      - Installation.operator.tigera.io
      - Whisker.operator.tigera.io
    scope: Cluster
    opaque: true
    pods: []
  - kind: Installation.operator.tigera.io
    references:
      - id: calico/pull-secret
        why: Calico's images are pulled with these Secrets.
        at: spec.imagePullSecrets[]
        to: Secret
        strength: want
