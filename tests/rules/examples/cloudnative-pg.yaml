group: postgresql.cnpg.io
Cluster/db:
  spec:
    managed: {services: {additional: [{serviceTemplate: {metadata: {name: db-public}}}]}}
  makes:
    cnpg/services: Service/db-rw Service/db-ro Service/db-r
    cnpg/additional-service: Service/db-public
    cnpg/app-secret: Secret/db-app
    cnpg/superuser-secret: Secret/db-superuser
    cnpg/certificates: Secret/db-server
    cnpg/replication-certificate: Secret/db-replication
    cnpg/server-ca: Secret/db-ca
    cnpg/instance-account: ServiceAccount/db
Cluster/own-tls:
  spec: {certificates: {serverTLSSecret: tls, serverCASecret: tls}}
  makes: {cnpg/replication-certificate: Secret/own-tls-replication, cnpg/client-ca: Secret/own-tls-ca}
  never-makes: Secret/own-tls-server
Pooler/plain:
  spec: {cluster: {name: own-tls}}
  after: {cnpg/cluster: Cluster/own-tls}
  makes: {cnpg/pooler-certificate: Secret/own-tls-pooler}
Cluster/given:
  spec:
    imageCatalogRef: {apiGroup: postgresql.cnpg.io, kind: ClusterImageCatalog, name: images, major: 17}
    serviceAccountName: postgres
    priorityClassName: high
    storage: {storageClass: fast}
    bootstrap: {initdb: {secret: {name: owner}, postInitSQLRefs: {configMapRefs: [{name: schema, key: a.sql}]}}}
    backup: {barmanObjectStore: {s3Credentials: {accessKeyId: {name: s3, key: id}}}}
    monitoring: {customQueriesConfigMap: [{name: queries, key: all}]}
  after:
    cnpg/image-catalog: ClusterImageCatalog/images
    cnpg/account: ServiceAccount/postgres
    cnpg/priority-class: PriorityClass/high
    cnpg/storage-class: StorageClass/fast
    cnpg/secret: Secret/owner
    cnpg/config-map: ConfigMap/schema
    cnpg/later-secret: Secret/s3
    cnpg/queries: ConfigMap/queries
  never-makes: Secret/given-app
Cluster/restored:
  spec:
    plugins: [{name: barman-cloud.cloudnative-pg.io, parameters: {barmanObjectName: archive}}]
    bootstrap:
      recovery:
        backup: {name: first}
        volumeSnapshots: {storage: {apiGroup: snapshot.storage.k8s.io, kind: VolumeSnapshot, name: data}}
  after:
    cnpg/object-store: ObjectStore.barmancloud.cnpg.io/archive
    cnpg/plugin: Service/cnpg-system/barman
    cnpg/recovery-backup: Backup/first
    cnpg/recovery-snapshot: VolumeSnapshot.snapshot.storage.k8s.io/data
ObjectStore.barmancloud.cnpg.io/archive:
  spec: {configuration: {s3Credentials: {secretAccessKey: {name: s3, key: secret}}}}
  after: {cnpg/object-store-credentials: Secret/s3}
Pooler/pool:
  spec: {cluster: {name: db}, pgbouncer: {authQuerySecret: {name: lookup}}}
  after: {cnpg/cluster: Cluster/db, cnpg/pooler-secret: Secret/lookup}
  makes: {cnpg/pooler-service: Service/pool}
DatabaseRole/reader:
  spec: {cluster: {name: db}, passwordSecret: {name: reader}, clientCertificate: {enabled: true}}
  after: {cnpg/cluster: Cluster/db, cnpg/role-password: Secret/reader}
  makes: {cnpg/role-certificate: Secret/reader-client-cert}
ScheduledBackup/nightly:
  spec: {cluster: {name: db}}
  after: {cnpg/scheduled-cluster: Cluster/db}
Cluster/copy:
  spec: {bootstrap: {pg_basebackup: {source: origin}}, externalClusters: [{name: origin, connectionParameters: {host: db-rw}}]}
  after: {cnpg/source-server: Cluster/db}
Service/cnpg-system/barman: {metadata: {labels: {cnpg.io/pluginName: barman-cloud.cloudnative-pg.io}}}
