group: ocs.openshift.io
StorageCluster/storagecluster:
  spec: {storageDeviceSets: [{dataPVCTemplate: {spec: {storageClassName: device-class}}}]}
  after: {odf/device-class: StorageClass/device-class, odf/initialization: OCSInitialization/ocsinitialization}
