group: operator.victoriametrics.com
VMAlertmanager/vmalertmanager:
  spec: {secrets: [secret], configMaps: [config-map], claimTemplates: [{spec: {storageClassName: storage-class}}]}
  after:
    victoriametrics/config-map: ConfigMap/config-map
    victoriametrics/secret: Secret/secret
    victoriametrics/storage-class: StorageClass/storage-class
VMSingle/vmsingle:
  makes: {victoriametrics/single-service: Service/vmsingle-vmsingle}
VLSingle/vlsingle:
  makes: {victoriametrics/logs-service: Service/vlsingle-vlsingle}
VMCluster/vmcluster:
  makes: {victoriametrics/cluster-services: Service/vmselect-vmcluster}
VMAuth/vmauth:
  makes: {victoriametrics/proxy-service: Service/vmauth-vmauth}
VMUser/vmuser:
  makes: {victoriametrics/user-secret: Secret/vmuser-vmuser}
