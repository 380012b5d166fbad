NodePool.karpenter.sh/general:
  spec: {template: {spec: {nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: linux}}}}
  after: {karpenter/node-class: EC2NodeClass.karpenter.k8s.aws/linux}
