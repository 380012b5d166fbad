group: postgres-operator.crunchydata.com
PostgresCluster/db:
  spec:
    databaseInitSQL: {name: schema, key: init.sql}
    backups: {pgbackrest: {configuration: [{secret: {name: s3}}]}}
    instances:
      - {priorityClassName: high, dataVolumeClaimSpec: {storageClassName: fast}, volumes: {additional: [{claimName: dumps}]}}
  after:
    crunchy/secret: Secret/s3
    crunchy/config-map: ConfigMap/schema
    crunchy/claim: PersistentVolumeClaim/dumps
    crunchy/storage-class: StorageClass/fast
    crunchy/priority-class: PriorityClass/high
  makes:
    crunchy/services: Service/db-primary Service/db-pgbouncer
    crunchy/default-user-secret: Secret/db-pguser-db
    crunchy/certificates: Secret/db-cluster-cert
PostgresCluster/copy:
  spec: {users: [{name: shop}], dataSource: {postgresCluster: {clusterName: db, repoName: repo1}}}
  after: {crunchy/data-source: PostgresCluster/db}
  makes: {crunchy/user-secret: Secret/copy-pguser-shop}
  never-makes: Secret/copy-pguser-copy
PGUpgrade/next:
  spec: {postgresClusterName: db}
  after: {crunchy/upgraded-cluster: PostgresCluster/db}
PGAdmin/admin:
  spec: {serviceName: admin, serverGroups: [{name: all, postgresClusterName: db}]}
  after: {crunchy/administered-cluster: PostgresCluster/db}
  makes: {crunchy/pgadmin-service: Service/admin}
PostgresCluster/tls/own:
  spec: {customTLSSecret: {name: tls}}
  makes:
    crunchy/replication-certificate: Secret/tls/own-replication-cert
    crunchy/component-secrets: Secret/tls/own-pgbouncer
    crunchy/root-ca: Secret/tls/pgo-root-cacert
  never-makes: Secret/tls/own-cluster-cert
