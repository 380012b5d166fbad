version: 1
family: Karpenter
source: aws/karpenter-provider-aws, pkg/apis/crds
installed-by:
  charts: [karpenter, karpenter-crd]
  kinds: ["*.karpenter.azure.com", "*.karpenter.k8s.aws", "*.karpenter.sh"]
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
        why: A NodePool is Degraded until its node class is ready.
        at: [spec.nodeClassRef, spec.template.spec.nodeClassRef]
        to: [EC2NodeClass.karpenter.k8s.aws, AKSNodeClass.karpenter.azure.com, NodeClass.eks.amazonaws.com]
        typed: true
        relation: awaited

  # Health checks
  - kind: EC2NodeClass.karpenter.k8s.aws
    gate: true
    health: It is Healthy once its subnets, security groups, images and role are found, and else Degraded.
  - kind: NodePool.karpenter.sh
    gate: true
    health: It is Healthy once its node class is ready, and Degraded while that is missing.
  - kind: NodeClaim.karpenter.sh
    gate: false
    health: It is Progressing until its node has joined, and Karpenter may delete it at any time.
