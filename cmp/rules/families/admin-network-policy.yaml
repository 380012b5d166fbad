version: 1
family: Admin network policies
source: kubernetes-sigs/network-policy-api, config/crd
rules:
  # The pods of operators, which no manifest shows, may need what they allow.
  - kind:
      - AdminNetworkPolicy.policy.networking.k8s.io
      - BaselineAdminNetworkPolicy.policy.networking.k8s.io
      - ClusterNetworkPolicy.policy.networking.k8s.io
    scope: Cluster
    opaque: true
    references:
      - id: admin-network-policy/pods
        why: A pod may need the traffic that this allows as soon as it starts.
        at: spec.subject.pods.podSelector
        by: selector
        to: PodSpec
        relation: precedes
        strength: hint
        reverse: true
      - id: admin-network-policy/namespaces
        why: A pod may need the traffic that this allows as soon as it starts.
        at: spec.subject.namespaces
        by: app
        to: PodSpec
        relation: precedes
        strength: hint
        reverse: true
