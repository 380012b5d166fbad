version: 1
family: KubeVirt
source:
  - kubevirt/hyperconverged-cluster-operator, deploy/crds
  - kubevirt/containerized-data-importer, core/v1beta1
  - datreeio/CRDs-catalog, the groups of kubevirt.io
installed-by:
  packages: [community-kubevirt-hyperconverged, kubevirt-hyperconverged]
rules:
  - kind: [HyperConverged.hco.kubevirt.io, KubeVirt.kubevirt.io]
    opaque: true
    pods: []
    makes:
      - id: kubevirt/kinds
        why: The operand installs the CRDs of virtual machines.
        name: VirtualMachine*.kubevirt.io
        kind: CustomResourceDefinition.apiextensions.k8s.io
  - kind: HyperConverged.hco.kubevirt.io
    references:
      - id: kubevirt/migration-network
        why: The handlers on the nodes do not start without the network for live migration.
        at: spec.**.liveMigrationConfig.network
        to: NetworkAttachmentDefinition.k8s.cni.cncf.io
        strength: want
  - kind: [CDI.cdi.kubevirt.io, StorageProfile.cdi.kubevirt.io]
    scope: Cluster
    opaque: true
    pods: []
  - kind: [CDI.cdi.kubevirt.io, HyperConverged.hco.kubevirt.io]
    makes:
      - id: kubevirt/importer-kinds
        why: The operand installs the CRDs of the data importer.
        name: "*.cdi.kubevirt.io"
        kind: CustomResourceDefinition.apiextensions.k8s.io
  - kind: StorageProfile.cdi.kubevirt.io
    references:
      - id: kubevirt/profiled-class
        why: A profile describes the StorageClass of the same name.
        at: metadata.name
        to: StorageClass.storage.k8s.io
        relation: supports
        strength: want
  - kind:
      - VirtualMachineClusterInstancetype.instancetype.kubevirt.io
      - VirtualMachineClusterPreference.instancetype.kubevirt.io
    scope: Cluster
  - kind:
      - DataSource.cdi.kubevirt.io
      - VirtualMachineInstancetype.instancetype.kubevirt.io
      - VirtualMachinePreference.instancetype.kubevirt.io
  - kind: DataVolume.cdi.kubevirt.io
    gate: false
    health: It is Progressing until it is filled, which may start only once a machine uses it.
    makes:
      - id: kubevirt/claim
        why: A data volume is a claim of the same name.
        at: metadata.name
        kind: PersistentVolumeClaim
  # What runs inside may serve anything.
  - kind: [VirtualMachine.kubevirt.io, VirtualMachineInstance.kubevirt.io]
    role: workload
    opaque: true
    gate: false
    health: It is Suspended or Degraded until the machine runs and is ready.
    pods: []
    references:
      - id: kubevirt/disk
        why: A machine does not start without its disks.
        at: ["spec.**.volumes[].dataVolume", "spec.**.volumes[].persistentVolumeClaim.claimName"]
        to: [DataVolume.cdi.kubevirt.io, PersistentVolumeClaim]
        relation: supports
        strength: want
      - id: kubevirt/secret
        why: A machine does not start without the Secrets that it mounts.
        at:
          - spec.**.volumes[].*.secretRef
          - spec.**.volumes[].*.networkDataSecretRef
          - spec.**.secret.secretName
        to: Secret
      - id: kubevirt/config-map
        why: A machine does not start without the ConfigMaps that it mounts.
        at: spec.**.volumes[].configMap
        to: ConfigMap
      - id: kubevirt/network
        why: A machine does not start without its networks.
        at: spec.**.networks[].multus.networkName
        to: NetworkAttachmentDefinition.k8s.cni.cncf.io
  - kind: VirtualMachine.kubevirt.io
    references:
      - id: kubevirt/instance-type
        why: A machine takes its size from this when it is created.
        at: spec.instancetype
        to:
          - VirtualMachineClusterInstancetype.instancetype.kubevirt.io
          - VirtualMachineInstancetype.instancetype.kubevirt.io
        typed: true
      - id: kubevirt/preference
        why: A machine takes its defaults from this when it is created.
        at: spec.preference
        to:
          - VirtualMachineClusterPreference.instancetype.kubevirt.io
          - VirtualMachinePreference.instancetype.kubevirt.io
        typed: true
  - kind: [DataVolume.cdi.kubevirt.io, VirtualMachine.kubevirt.io]
    references:
      - id: kubevirt/import-secret
        why: An image is not imported without its credentials.
        at: spec.**.source.*.secretRef
        to: Secret
      - id: kubevirt/storage-class
        why: A disk is provisioned by its class.
        at: spec.**.storageClassName
        to: StorageClass.storage.k8s.io
        relation: supports
