group: acid.zalan.do
Deployment/operator:
  spec: {template: {spec: {containers: [{env: [{name: POSTGRES_OPERATOR_CONFIGURATION_OBJECT, value: settings}]}]}}}
Deployment/bystander:
OperatorConfiguration/settings:
  before: {zalando/operator-configuration: Deployment/operator}
postgresql/db:
  spec:
    tls: {secretName: tls}
    volume: {storageClass: fast}
    podPriorityClassName: high
    additionalVolumes: [{volumeSource: {configMap: {name: words}}}, {volumeSource: {persistentVolumeClaim: {claimName: dumps}}}]
  after:
    zalando/secret: Secret/tls
    zalando/config-map: ConfigMap/words
    zalando/claim: PersistentVolumeClaim/dumps
    zalando/storage-class: StorageClass/fast
    zalando/priority-class: PriorityClass/high
  makes:
    zalando/services: Service/db Service/db-repl Service/db-pooler
    zalando/credentials: Secret/shop-owner.db.credentials.postgresql.acid.zalan.do
  never-makes: Secret/shop.other-db.credentials.postgresql.acid.zalan.do
postgresql/copy:
  spec: {clone: {cluster: db}}
  after: {zalando/clone: postgresql/db}
postgresql/from-archive: {spec: {clone: {cluster: db, timestamp: "2024-01-01T00:00:00+00:00"}}}
OperatorConfiguration/other/settings:
  configuration: {kubernetes: {pod_environment_secret: backups}}
  after: {zalando/pod-environment: Secret/backups}
