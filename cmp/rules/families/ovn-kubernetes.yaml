version: 1
family: OVN-Kubernetes
source: ovn-kubernetes/ovn-kubernetes, its CRDs
installed-by:
  - {charts: ovn-kubernetes}
  - {platform: OpenShift}
rules:
  # The pods of operators, which no manifest shows, may need what a firewall allows.
  - kind: EgressFirewall.k8s.ovn.org
    opaque: true
  - kind: [EgressFirewall.k8s.ovn.org, EgressQoS.k8s.ovn.org]
    references:
      - id: ovn/egress-rules
        why: A pod or an operator that is awaited may need the traffic that these rules allow.
        by: namespace
        to: [PodSpec, Subscription.operators.coreos.com]
        relation: supports
        strength: hint
        reverse: true
  - kind: [AdminPolicyBasedExternalRoute.k8s.ovn.org, EgressIP.k8s.ovn.org]
    scope: Cluster
  - kind: EgressIP.k8s.ovn.org
    references:
      - id: ovn/egress-address
        why: Until the address is assigned, a pod's traffic leaves with its node's.
        at: spec.podSelector
        by: selector
        to: PodSpec
        relation: precedes
        strength: hint
        reverse: true
  - kind: AdminPolicyBasedExternalRoute.k8s.ovn.org
    opaque: true
  - kind: EgressService.k8s.ovn.org
    role: follower
    references:
      - id: ovn/egress-service
        why: It applies to the LoadBalancer Service of the same name.
        at: metadata.name
        to: Service
        relation: followed
        strength: want
  - kind: [ClusterUserDefinedNetwork.k8s.ovn.org, UserDefinedNetwork.k8s.ovn.org]
    references:
      - id: ovn/network
        why: A pod joins its networks only when it is created.
        by: namespace
        to: PodSpec
        relation: precedes
        strength: hint
        reverse: true
    makes:
      - id: ovn/attachment
        why: The controller writes an attachment of the same name.
        at: metadata.name
        kind: NetworkAttachmentDefinition.k8s.cni.cncf.io
  # The pods of operators, which no manifest shows, need the network too.
  - kind: UserDefinedNetwork.k8s.ovn.org
    opaque: true
  - kind: ClusterUserDefinedNetwork.k8s.ovn.org
    scope: Cluster
    opaque: true
