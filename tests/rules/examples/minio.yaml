group: minio.min.io
Tenant/tenant:
  spec:
    configuration: {name: tenant-secret}
    env: [{valueFrom: {secretKeyRef: {name: pod-secret}, configMapKeyRef: {name: pod-config-map}}}]
    serviceAccountName: pod-account
    pools: [{volumeClaimTemplate: {spec: {storageClassName: pod-storage-class}}}]
  makes: {minio/service: Service/minio, minio/services: Service/tenant-hl Service/tenant-console}
  after:
    minio/pod-account: ServiceAccount/pod-account
    minio/pod-config-map: ConfigMap/pod-config-map
    minio/pod-secret: Secret/pod-secret
    minio/pod-storage-class: StorageClass/pod-storage-class
    minio/tenant-secret: Secret/tenant-secret
PolicyBinding.sts.min.io/policybinding:
  spec: {application: {}}
  before: {minio/bound-pods: Deployment/web Tenant.minio.min.io/tenant}
