version: 1
family: Kueue
source:
  - kubernetes-sigs/kueue, config/components/crd/bases
  - openshift/kueue-operator, its CRD
installed-by:
  - {charts: kueue, kinds: "*.kueue.x-k8s.io"}
  - {packages: kueue-operator}
rules:
  - kind: Kueue.kueue.openshift.io
    scope: Cluster
    opaque: true
    makes:
      - id: kueue/kinds
        why: The operand installs Kueue with its CRDs.
        name: "*.kueue.x-k8s.io"
        kind: CustomResourceDefinition.apiextensions.k8s.io
  - kind:
      - AdmissionCheck.kueue.x-k8s.io
      - ClusterQueue.kueue.x-k8s.io
      - Cohort.kueue.x-k8s.io
      - ProvisioningRequestConfig.kueue.x-k8s.io
      - ResourceFlavor.kueue.x-k8s.io
      - Topology.kueue.x-k8s.io
      - WorkloadPriorityClass.kueue.x-k8s.io
    scope: Cluster
  - kind: ResourceFlavor.kueue.x-k8s.io
    references:
      - id: kueue/topology
        why: A flavor admits nothing without its topology.
        at: spec.topologyName
        to: Topology.kueue.x-k8s.io
        relation: supports
  - kind: AdmissionCheck.kueue.x-k8s.io
    references:
      - id: kueue/check-parameters
        why: A check is inactive without its parameters.
        at: spec.parameters
        to: ProvisioningRequestConfig.kueue.x-k8s.io
        typed: true
        relation: supports
  - kind: [ClusterQueue.kueue.x-k8s.io, Cohort.kueue.x-k8s.io]
    references:
      - id: kueue/flavor
        why: A queue is inactive while one of its flavors is missing.
        at: spec.resourceGroups[].flavors[]
        to: ResourceFlavor.kueue.x-k8s.io
        relation: supports
  - kind: ClusterQueue.kueue.x-k8s.io
    references:
      - id: kueue/check
        why: A queue is inactive while one of its checks is missing.
        at: ["spec.admissionChecks[]", "spec.admissionChecksStrategy.admissionChecks[]"]
        to: AdmissionCheck.kueue.x-k8s.io
        relation: supports
  - kind: LocalQueue.kueue.x-k8s.io
    references:
      - id: kueue/cluster-queue
        why: A local queue admits nothing without its cluster queue.
        at: spec.clusterQueue
        to: ClusterQueue.kueue.x-k8s.io
        relation: supports
      - id: kueue/queued-pods
        why: The pods of a queued workload do not start until its queue admits it.
        by: namespace
        to: PodSpec
        target-when: {'**.labels["kueue.x-k8s.io/queue-name"]': "*"}
        strength: want
        reverse: true
  - kind: WorkloadPriorityClass.kueue.x-k8s.io
    references:
      - id: kueue/priority
        why: A workload is not queued while its priority class is missing.
        by: app
        to: PodSpec
        target-when: {'**.labels["kueue.x-k8s.io/priority-class"]': "*"}
        strength: want
        reverse: true
