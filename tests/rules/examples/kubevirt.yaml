group: hco.kubevirt.io
HyperConverged/hyperconverged:
  spec: {liveMigrationConfig: {network: migration-network}}
  defines:
    kubevirt/importer-kinds:
      CDI.cdi.kubevirt.io/cdi DataSource.cdi.kubevirt.io/first DataVolume.cdi.kubevirt.io/datavolume
      DataVolume.cdi.kubevirt.io/disk StorageProfile.cdi.kubevirt.io/storageprofile
    kubevirt/kinds:
      VirtualMachine.kubevirt.io/virtualmachine
      VirtualMachineClusterInstancetype.instancetype.kubevirt.io/instance-type
      VirtualMachineClusterPreference.instancetype.kubevirt.io/first
      VirtualMachineClusterPreference.instancetype.kubevirt.io/preference
  after: {kubevirt/migration-network: NetworkAttachmentDefinition.k8s.cni.cncf.io/migration-network}
CDI.cdi.kubevirt.io/cdi:
  defines:
    kubevirt/importer-kinds:
      DataSource.cdi.kubevirt.io/first DataVolume.cdi.kubevirt.io/datavolume DataVolume.cdi.kubevirt.io/disk
      StorageProfile.cdi.kubevirt.io/storageprofile
StorageProfile.cdi.kubevirt.io/storageprofile:
  after: {kubevirt/profiled-class: StorageClass/storageprofile}
DataVolume.cdi.kubevirt.io/datavolume:
  spec: {source: {gcs: {secretRef: import-secret}}, pvc: {storageClassName: storage-class}}
  makes: {kubevirt/claim: PersistentVolumeClaim/datavolume}
  after: {kubevirt/import-secret: Secret/import-secret, kubevirt/storage-class: StorageClass/storage-class}
VirtualMachine.kubevirt.io/virtualmachine:
  spec:
    template: {spec: {volumes: [{dataVolume: {name: disk}, cloudInitConfigDrive: {secretRef: {name: secret}}, configMap: {name: config-map}}], networks: [{multus: {networkName: network}}]}}
    instancetype: {name: instance-type}
    preference: {name: preference}
  after:
    kubevirt/config-map: ConfigMap/config-map
    kubevirt/disk: DataVolume.cdi.kubevirt.io/disk
    kubevirt/instance-type: VirtualMachineClusterInstancetype.instancetype.kubevirt.io/instance-type
    kubevirt/network: NetworkAttachmentDefinition.k8s.cni.cncf.io/network
    kubevirt/preference: VirtualMachineClusterPreference.instancetype.kubevirt.io/preference
    kubevirt/secret: Secret/secret
