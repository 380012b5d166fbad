group: pgv2.percona.com
PerconaXtraDBCluster.pxc.percona.com/perconaxtradbcluster:
  spec:
    backup: {storages: {main: {azure: {credentialsSecret: backup-secret}}}}
    haproxy: {volumeSpec: {persistentVolumeClaim: {storageClassName: storage-class}}}
    sslSecretName: mysql-keys
  makes:
    percona/mysql-services:
      Service/perconaxtradbcluster-pxc Service/perconaxtradbcluster-haproxy
      Service/perconaxtradbcluster-haproxy-replicas Service/perconaxtradbcluster-proxysql
    percona/mysql-secret: Secret/perconaxtradbcluster-secrets
  after:
    percona/backup-secret: Secret/backup-secret
    percona/mysql-keys: Secret/mysql-keys
    percona/mysql-users: Secret/perconaxtradbcluster-secrets
    percona/storage-class: StorageClass/storage-class
PerconaServerMongoDB.psmdb.percona.com/perconaservermongodb:
  spec: {secrets: {ssl: mongodb-secrets}, replsets: [{name: mongodb-services}]}
  makes:
    percona/mongodb-services: Service/perconaservermongodb-mongodb-services
    percona/mongodb-router: Service/perconaservermongodb-mongos
    percona/mongodb-secret: Secret/percona-server-mongodb-users
  after: {percona/mongodb-secrets: Secret/mongodb-secrets}
PerconaXtraDBClusterBackup.pxc.percona.com/perconaxtradbclusterbackup:
  spec: {pxcCluster: cluster}
  after: {percona/cluster: PerconaXtraDBCluster.pxc.percona.com/cluster}
PerconaPGCluster/perconapgcluster:
  spec:
    secrets: {customReplicationTLSSecret: {name: postgres-secret}}
    instances: [{dataVolumeClaimSpec: {storageClassName: postgres-storage-class}}]
    users: [{name: postgres-user}]
  makes:
    percona/postgres-services:
      Service/perconapgcluster-primary Service/perconapgcluster-replicas Service/perconapgcluster-ha
      Service/perconapgcluster-pgbouncer
    percona/postgres-user: Secret/perconapgcluster-pguser-postgres-user
  after:
    percona/postgres-secret: Secret/postgres-secret
    percona/postgres-storage-class: StorageClass/postgres-storage-class
PerconaPGCluster/perconapgcluster-2:
  makes: {percona/postgres-default-user: Secret/perconapgcluster-2-pguser-perconapgcluster-2}
PerconaPGBackup/perconapgbackup:
  spec: {pgCluster: postgres-cluster}
  after: {percona/postgres-cluster: PerconaPGCluster/postgres-cluster}
