version: 1
family: Node Feature Discovery
source: openshift/cluster-nfd-operator, config/crd/bases
installed-by:
  packages: nfd
rules:
  # They provide the node labels that pods select.
  - kind: [NodeFeatureDiscovery.nfd.openshift.io, NodeFeatureRule.nfd.openshift.io]
    opaque: true
  - kind: NodeFeatureDiscovery.nfd.openshift.io
    references:
      - id: nfd/priority-class
        why: The workers are refused while their PriorityClass is missing.
        at: spec.operand.workerPriorityClassName
        to: PriorityClass.scheduling.k8s.io
        relation: supports
        strength: want
