version: 1
family: EKS pod networking
source:
  - aws/amazon-vpc-resource-controller-k8s, config/crd/bases and webhooks/core
  - datreeio/CRDs-catalog, for ENIConfig
installed-by:
  - {charts: aws-vpc-cni, kinds: ENIConfig.crd.k8s.amazonaws.com}
  - {platform: EKS, kinds: "*.vpcresources.k8s.aws"}
rules:
  - kind: SecurityGroupPolicy.vpcresources.k8s.aws
    references:
      - id: eks/security-groups
        why: A pod gets its security groups only when it is created.
        at: spec.podSelector
        by: selector
        to: PodSpec
        relation: precedes
        strength: want
        reverse: true
      - id: eks/account-security-groups
        why: A pod gets the security groups of its ServiceAccount only when it is created.
        at: spec.serviceAccountSelector
        when: {$.spec.podSelector: null}
        by: namespace
        to: PodSpec
        relation: precedes
        strength: hint
        reverse: true
  - kind: CNINode.vpcresources.k8s.aws
    scope: Cluster
  # It provides the addresses of pods.
  - kind: ENIConfig.crd.k8s.amazonaws.com
    scope: Cluster
    opaque: true
