group: nfd.openshift.io
NodeFeatureDiscovery/nodefeaturediscovery:
  spec: {operand: {workerPriorityClassName: priority-class}}
  after: {nfd/priority-class: PriorityClass/priority-class}
