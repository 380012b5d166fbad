group: k8s.mariadb.com
MariaDB/db:
  spec: {connection: {secretName: dsn}}
  makes:
    mariadb/services: Service/db Service/db-primary
    mariadb/default-root-password: Secret/db-root
    mariadb/default-password: Secret/db-password
    mariadb/ca-bundle: Secret/db-ca-bundle
    mariadb/connection-template: Secret/dsn
MariaDB/given:
  spec:
    rootPasswordSecretKeyRef: {name: root, key: password}
    passwordSecretKeyRef: {name: generated, key: password, generate: true}
    myCnfConfigMapKeyRef: {name: my-cnf, key: my.cnf}
    tls: {serverCertIssuerRef: {kind: ClusterIssuer, name: ca}}
    storage: {storageClassName: fast}
    priorityClassName: high
    maxScaleRef: {name: proxy}
    pointInTimeRecoveryRef: {name: logs}
    bootstrapFrom: {backupRef: {name: nightly, kind: PhysicalBackup}}
  after:
    mariadb/secret: Secret/root
    mariadb/config-map: ConfigMap/my-cnf
    mariadb/issuer: ClusterIssuer.cert-manager.io/ca
    mariadb/storage-class: StorageClass/fast
    mariadb/priority-class: PriorityClass/high
    mariadb/max-scale: MaxScale/proxy
    mariadb/recovery: PointInTimeRecovery/logs
    mariadb/backup: PhysicalBackup/nightly
  makes: {mariadb/generated-password: Secret/generated}
  never-makes: Secret/given-root
ExternalMariaDB/remote:
  spec: {host: db.demo.svc}
  after: {mariadb/external-server: MariaDB/db}
Backup/dump:
  spec: {mariaDbRef: {name: remote, kind: ExternalMariaDB}, storage: {volume: {persistentVolumeClaim: {claimName: dumps}}}}
  after: {mariadb/server: ExternalMariaDB/remote, mariadb/claim: PersistentVolumeClaim/dumps}
Grant/shop:
  spec: {mariaDbRef: {name: db}, username: shop, database: shop}
  after: {mariadb/server: MariaDB/db, mariadb/user: User/shop, mariadb/database: Database/shop}
User/team/reader: {spec: {name: shop_reader}}
Grant/team/reader:
  spec: {username: shop_reader}
  after: {mariadb/renamed-user: User/team/reader}
Connection/team/reader:
  spec: {maxScaleRef: {name: proxy, namespace: demo}}
  after: {mariadb/connection-max-scale: MaxScale/proxy, mariadb/privileges: User/team/reader Grant/team/reader}
  makes: {mariadb/connection-secret: Secret/team/reader}
SqlJob/jobs/rows:
  spec: {dependsOn: [{name: tables}]}
  after: {mariadb/earlier-job: SqlJob/jobs/tables}
MariaDB/tls/plain:
  makes:
    mariadb/server-certificate: Secret/tls/plain-server-cert
    mariadb/client-certificate: Secret/tls/plain-client-cert
    mariadb/ca: Secret/tls/plain-ca
    mariadb/replication-password: Secret/tls/plain-repl-password
    mariadb/metrics-password: Secret/tls/plain-metrics-password
MaxScale/tls/proxy:
  makes: {mariadb/max-scale-password: Secret/tls/proxy-admin, mariadb/ca-bundle: Secret/tls/proxy-ca-bundle}
