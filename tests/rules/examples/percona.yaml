group: pxc.percona.com
PerconaXtraDBCluster/perconaxtradbcluster:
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
PerconaXtraDBClusterBackup/perconaxtradbclusterbackup:
  spec: {pxcCluster: cluster}
  after: {percona/cluster: PerconaXtraDBCluster/cluster}
