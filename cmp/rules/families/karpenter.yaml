version: 1
family: Karpenter
source: aws/karpenter-provider-aws, pkg/apis/crds
rules:
  # Pods run on the nodes that these provide, and name none of them.
  - kind:
      - "*.karpenter.azure.com"
      - "*.karpenter.k8s.aws"
      - "*.karpenter.sh"
      - NodeClass.eks.amazonaws.com
    scope: Cluster
    opaque: true
    pods: []
  - kind: [NodeClaim.karpenter.sh, NodePool.karpenter.sh]
    references:
      - id: karpenter/node-class
        why: A pool is Degraded until its node class is ready.
        at: [spec.nodeClassRef, spec.template.spec.nodeClassRef]
        to: [EC2NodeClass.karpenter.k8s.aws, AKSNodeClass.karpenter.azure.com, NodeClass.eks.amazonaws.com]
        typed: true
        relation: awaited
