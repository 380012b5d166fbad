group: kueue.x-k8s.io
Kueue.kueue.openshift.io/kueue:
  defines:
    kueue/kinds:
      AdmissionCheck/admissioncheck AdmissionCheck/check ClusterQueue/cluster-queue ClusterQueue/clusterqueue
      LocalQueue/localqueue ProvisioningRequestConfig/check-parameters ResourceFlavor/flavor
      ResourceFlavor/resourceflavor Topology/first Topology/topology
      WorkloadPriorityClass/workloadpriorityclass
ResourceFlavor/resourceflavor:
  spec: {topologyName: topology}
  after: {kueue/topology: Topology/topology}
AdmissionCheck/admissioncheck:
  spec: {parameters: {name: check-parameters}}
  after: {kueue/check-parameters: ProvisioningRequestConfig/check-parameters}
ClusterQueue/clusterqueue:
  spec: {resourceGroups: [{flavors: [{name: flavor}]}], admissionChecks: [check]}
  after: {kueue/check: AdmissionCheck/check, kueue/flavor: ResourceFlavor/flavor}
LocalQueue/localqueue:
  spec: {clusterQueue: cluster-queue}
  after: {kueue/cluster-queue: ClusterQueue/cluster-queue}
  before: {kueue/queued-pods: Deployment/queued-pods}
Deployment/queued-pods:
  spec: {template: {metadata: {labels: {kueue.x-k8s.io/queue-name: main}}, spec: {}}}
WorkloadPriorityClass/workloadpriorityclass:
  before: {kueue/priority: Deployment/priority}
Deployment/priority:
  spec: {template: {metadata: {labels: {kueue.x-k8s.io/priority-class: main}}, spec: {}}}
