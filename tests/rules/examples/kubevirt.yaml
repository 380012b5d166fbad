group: cdi.kubevirt.io
HyperConverged.hco.kubevirt.io/hyperconverged:
  defines:
    kubevirt/importer-kinds:
      CDI/cdi DataSource/first DataVolume/datavolume DataVolume/disk StorageProfile/storageprofile
    kubevirt/kinds:
      VirtualMachine.kubevirt.io/virtualmachine
      VirtualMachineClusterInstancetype.instancetype.kubevirt.io/instance-type
      VirtualMachineClusterPreference.instancetype.kubevirt.io/first
      VirtualMachineClusterPreference.instancetype.kubevirt.io/preference
CDI/cdi:
  defines:
    kubevirt/importer-kinds: DataSource/first DataVolume/datavolume DataVolume/disk StorageProfile/storageprofile
StorageProfile/storageprofile:
  after: {kubevirt/profiled-class: StorageClass/storageprofile}
DataVolume/datavolume:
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
    kubevirt/disk: DataVolume/disk
    kubevirt/instance-type: VirtualMachineClusterInstancetype.instancetype.kubevirt.io/instance-type
    kubevirt/network: NetworkAttachmentDefinition.k8s.cni.cncf.io/network
    kubevirt/preference: VirtualMachineClusterPreference.instancetype.kubevirt.io/preference
    kubevirt/secret: Secret/secret
