version: 1
family: OpenShift Data Foundation
source: red-hat-storage/ocs-operator, config/crd/bases
installed-by:
  packages: [ocs-operator, odf-operator]
rules:
  - kind: OCSInitialization.ocs.openshift.io
    opaque: true
  # It provides storage classes and buckets.
  - kind: StorageCluster.ocs.openshift.io
    opaque: true
    gate: false
    health: It is Progressing until Ceph and NooBaa are up, and Degraded whenever one of them reports an error.
    pods: []
    references:
      - id: odf/initialization
        why: The operator prepares the namespace before it makes a cluster.
        by: namespace
        to: OCSInitialization.ocs.openshift.io
        relation: supports
        strength: hint
      - id: odf/device-class
        why: Ceph's disks are claims of this class.
        at: spec.storageDeviceSets[].dataPVCTemplate.spec.storageClassName
        to: StorageClass.storage.k8s.io
        relation: supports
        strength: want
