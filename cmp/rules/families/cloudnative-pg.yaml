version: 1
family: CloudNativePG
source:
  - cloudnative-pg/cloudnative-pg, config/crd/bases and api/v1
  - cloudnative-pg/plugin-barman-cloud, config/crd/bases
installed-by:
  - charts: [cloudnative-pg]
    packages: [cloudnative-pg]
    kinds: ["*.postgresql.cnpg.io"]
  - charts: [plugin-barman-cloud]
    kinds: ["*.barmancloud.cnpg.io"]
rules:
  - kind: [FailoverQuorum.postgresql.cnpg.io, ImageCatalog.postgresql.cnpg.io]
  - kind: ClusterImageCatalog.postgresql.cnpg.io
    scope: Cluster

  - kind: Cluster.postgresql.cnpg.io
    role: data-store
    pods: []
    references:
      - id: cnpg/secret
        why: A cluster does not start without the Secrets that it is given.
        at:
          - spec.bootstrap.*.secret
          - spec.bootstrap.initdb.*.secretRefs[]
          - spec.bootstrap.recovery.backup.endpointCA
          - spec.certificates.clientCASecret
          - spec.certificates.replicationTLSSecret
          - spec.certificates.serverCASecret
          - spec.certificates.serverTLSSecret
          - spec.env[].valueFrom.secretKeyRef
          - spec.envFrom[].secretRef
          - spec.imagePullSecrets[]
          - spec.postgresql.ldap.bindSearchAuth.bindPassword
          - spec.projectedVolumeTemplate.sources[].secret
          - spec.superuserSecret
        to: Secret
      - id: cnpg/later-secret
        why: Roles, backups and metrics fail without these Secrets, though the cluster may start.
        at:
          - spec.**.barmanObjectStore.*.*
          - spec.**.barmanObjectStore.endpointCA
          - spec.externalClusters[].password
          - spec.externalClusters[].sslCert
          - spec.externalClusters[].sslKey
          - spec.externalClusters[].sslRootCert
          - spec.managed.roles[].passwordSecret
          - spec.monitoring.customQueriesSecret[]
        when: {name: "*"}
        to: Secret
        strength: want
      - id: cnpg/config-map
        why: A cluster does not start without the ConfigMaps that it is given.
        at:
          - spec.bootstrap.initdb.*.configMapRefs[]
          - spec.env[].valueFrom.configMapKeyRef
          - spec.envFrom[].configMapRef
          - spec.projectedVolumeTemplate.sources[].configMap
        to: ConfigMap
      - id: cnpg/queries
        why: The exporter reads its queries from these ConfigMaps.
        at: spec.monitoring.customQueriesConfigMap[]
        to: ConfigMap
        strength: hint
      - id: cnpg/storage-class
        why: The cluster's PersistentVolumeClaims are provisioned by their StorageClass.
        at: [spec.**.storageClass, spec.**.storageClassName]
        to: StorageClass.storage.k8s.io
        relation: supports
      - id: cnpg/priority-class
        why: The cluster's pods are refused while their PriorityClass is missing.
        at: spec.priorityClassName
        to: PriorityClass.scheduling.k8s.io
        relation: supports
      - id: cnpg/recovery-backup
        why: A cluster is restored from a finished backup.
        at: spec.bootstrap.recovery.backup
        to: Backup.postgresql.cnpg.io
        relation: awaited
      - id: cnpg/recovery-snapshot
        why: A cluster is restored from these snapshots.
        at:
          - spec.bootstrap.recovery.volumeSnapshots.storage
          - spec.bootstrap.recovery.volumeSnapshots.walStorage
        to: [VolumeSnapshot.snapshot.storage.k8s.io, PersistentVolumeClaim]
        typed: true
        relation: supports
      - id: cnpg/source-server
        why: A cluster may be copied or imported from another server.
        at: spec.externalClusters[].connectionParameters.host
        when: {$.spec.bootstrap.**.source: "*"}
        by: address
        to: Service
        relation: awaited
        strength: want
      - id: cnpg/object-store
        why: The Barman plugin does not start an instance without its ObjectStore.
        at:
          - spec.plugins[].parameters.barmanObjectName
          - spec.externalClusters[].plugin.parameters.barmanObjectName
        to: ObjectStore.barmancloud.cnpg.io
      - id: cnpg/plugin
        why: A cluster is Suspended until the operator reaches its plugins, which it finds by a label.
        when: {"spec.plugins[].name": "*"}
        by: app
        to: Service
        target-when: {'metadata.labels["cnpg.io/pluginName"]': "*"}
        relation: followed
        strength: want
    makes:
      - id: cnpg/services
        why: A cluster has Services for its primary, its replicas and all its instances.
        suffixes: [-rw, -ro, -r, -any]
        kind: Service
      - id: cnpg/additional-service
        why: The operator creates the Services that a cluster lists.
        at: spec.managed.services.additional[].serviceTemplate.metadata.name
        kind: Service
      - id: cnpg/app-secret
        why: The operator generates the application's credentials, unless it is given some.
        when: {spec.bootstrap.*.secret.name: null}
        suffixes: [-app]
        kind: Secret
      - id: cnpg/superuser-secret
        why: The operator generates the superuser's credentials, unless it is given some.
        when: {spec.superuserSecret.name: null}
        suffixes: [-superuser]
        kind: Secret
      - id: cnpg/certificates
        why: The operator issues the server's certificate, unless it is given one.
        when: {spec.certificates.serverTLSSecret: null}
        suffixes: [-server]
        kind: Secret
      - id: cnpg/replication-certificate
        why: The operator issues the replication user's certificate, unless it is given one.
        when: {spec.certificates.replicationTLSSecret: null}
        suffixes: [-replication]
        kind: Secret
      - id: cnpg/server-ca
        why: The operator generates the server's CA, unless it is given one.
        when: {spec.certificates.serverCASecret: null}
        suffixes: [-ca]
        kind: Secret
      - id: cnpg/client-ca
        why: The operator generates the clients' CA, unless it is given one.
        when: {spec.certificates.serverCASecret: "*", spec.certificates.clientCASecret: null}
        suffixes: [-ca]
        kind: Secret
      - id: cnpg/instance-account
        why: The instances run as a ServiceAccount of the cluster's name, unless it names another.
        when: {spec.serviceAccountName: null}
        name: "{metadata.name}"
        kind: ServiceAccount

  - kind: [Cluster.postgresql.cnpg.io, Pooler.postgresql.cnpg.io]
    references:
      - id: cnpg/image-catalog
        why: No pod starts until the catalog gives it an image.
        at: [spec.imageCatalogRef, spec.pgbouncer.imageCatalogRef]
        to: [ImageCatalog.postgresql.cnpg.io, ClusterImageCatalog.postgresql.cnpg.io]
        typed: true
      - id: cnpg/account
        why: The operator creates no ServiceAccount where one is named.
        at: spec.serviceAccountName
        to: ServiceAccount
        relation: supports
  - kind:
      - Backup.postgresql.cnpg.io
      - Database.postgresql.cnpg.io
      - DatabaseRole.postgresql.cnpg.io
      - Pooler.postgresql.cnpg.io
      - Publication.postgresql.cnpg.io
      - Subscription.postgresql.cnpg.io
    references:
      - id: cnpg/cluster
        why: These act on a running cluster.
        at: spec.cluster
        to: Cluster.postgresql.cnpg.io
        relation: awaited
  - kind: Backup.postgresql.cnpg.io
    role: job
    pods: []
  - kind: ScheduledBackup.postgresql.cnpg.io
    role: follower
    references:
      - id: cnpg/scheduled-cluster
        why: A schedule has nothing to back up until its cluster exists.
        at: spec.cluster
        to: Cluster.postgresql.cnpg.io
        relation: followed
  - kind: Pooler.postgresql.cnpg.io
    role: data-store
    pods: spec.template.spec
    references:
      - id: cnpg/pooler-secret
        why: PgBouncer does not start without its credentials and certificates.
        at:
          - spec.pgbouncer.authQuerySecret
          - spec.pgbouncer.clientCASecret
          - spec.pgbouncer.clientTLSSecret
          - spec.pgbouncer.serverCASecret
          - spec.pgbouncer.serverTLSSecret
        to: Secret
    makes:
      - id: cnpg/pooler-service
        why: A pooler has a Service of its own name.
        at: metadata.name
        kind: Service
      - id: cnpg/pooler-certificate
        why: The operator issues PgBouncer's client certificate, unless it is given credentials.
        when: {spec.pgbouncer.authQuerySecret: null}
        name: "{spec.cluster.name}-pooler"
        kind: Secret
  - kind: DatabaseRole.postgresql.cnpg.io
    references:
      - id: cnpg/role-password
        why: A role gets its password from this Secret.
        at: spec.passwordSecret
        to: Secret
    makes:
      - id: cnpg/role-certificate
        why: The operator issues a client certificate for a role that asks for one.
        at: spec.clientCertificate
        suffixes: [-client-cert]
        kind: Secret
  - kind: ObjectStore.barmancloud.cnpg.io
    references:
      - id: cnpg/object-store-credentials
        why: Nothing is archived or restored without the store's credentials.
        at: [spec.configuration.*.*, spec.configuration.endpointCA]
        when: {name: "*", key: "*"}
        to: Secret

  # Health checks
  - kind: Cluster.postgresql.cnpg.io
    gate: true
    health: It is Progressing until its instances run, and Degraded while an update restarts its primary.
  - kind: Cluster.postgresql.cnpg.io
    when: {spec.primaryUpdateStrategy: supervised}
    gate: false
    health: A supervised update is Degraded until someone switches the primary over.
  - kind: Cluster.postgresql.cnpg.io
    when: {'metadata.annotations["cnpg.io/hibernation"]': "on"}
    gate: false
    health: A hibernated cluster is Suspended.
  - kind: Cluster.postgresql.cnpg.io
    when: {'metadata.annotations["cnpg.io/reconciliationLoop"]': disabled}
    gate: false
    health: It is Suspended while its reconciliation is disabled.
  - kind: Cluster.postgresql.cnpg.io
    when: {'metadata.annotations["cnpg.io/fencedInstances"]': "*"}
    gate: false
    health: It may stay Progressing while an instance is fenced.
