group: platform.stackrox.io
Central/central:
  spec:
    customize: {envVars: [{valueFrom: {secretKeyRef: {name: pod-secret}, configMapKeyRef: {name: pod-config-map}}}]}
    central: {persistence: {persistentVolumeClaim: {storageClassName: pod-storage-class}}, adminPasswordSecret: {name: central-secret}, db: {configOverride: {name: central-config-map}}}
  makes:
    stackrox/central-service: Service/central
    stackrox/central-secrets: Secret/central-tls Secret/central-htpasswd
  after:
    stackrox/central-config-map: ConfigMap/central-config-map
    stackrox/central-secret: Secret/central-secret
    stackrox/pod-config-map: ConfigMap/pod-config-map
    stackrox/pod-secret: Secret/pod-secret
    stackrox/pod-storage-class: StorageClass/pod-storage-class
SecuredCluster/securedcluster:
  after: {stackrox/central: Central/central, stackrox/init-bundle: Secret/sensor-tls}
SecurityPolicy.config.stackrox.io/securitypolicy:
  after: {stackrox/policy: Central/central}
