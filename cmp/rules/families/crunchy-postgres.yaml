version: 1
family: Crunchy Postgres
source: CrunchyData/postgres-operator, config/crd/bases and internal/naming
installed-by:
  charts: [pgo]
  packages: [crunchy-postgres-operator]
  kinds: ["*.postgres-operator.crunchydata.com"]
rules:
  - kind:
      - PGAdmin.postgres-operator.crunchydata.com
      - PGUpgrade.postgres-operator.crunchydata.com
      - PostgresCluster.postgres-operator.crunchydata.com
    pods: []
    references:
      - id: crunchy/secret
        why: The pods do not start without the Secrets that they read.
        at:
          - spec.**.configuration[].secret
          - spec.**.customTLSSecret
          - spec.**.envFrom[].secretRef
          - spec.**.files[].secret
          - spec.**.ldapBindPassword
          - spec.**.secretKeyRef
          - spec.backups.pgbackrest.repoHost.sshSecret
          - spec.config.configDatabaseURI
          - spec.config.oauthConfigurations[].secret
          - spec.customReplicationTLSSecret
          - spec.imagePullSecrets[]
          - spec.users[].passwordRef
        to: Secret
      - id: crunchy/config-map
        why: The pods do not start without the ConfigMaps that they read.
        at:
          - spec.**.configMapKeyRef
          - spec.**.configuration[].configMap
          - spec.**.customQueries.add[].queries
          - spec.**.envFrom[].configMapRef
          - spec.**.files[].configMap
          - spec.backups.pgbackrest.repoHost.sshConfigMap
          - spec.databaseInitSQL
        to: ConfigMap
      - id: crunchy/claim
        why: The pods are not scheduled without their PersistentVolumeClaims.
        at: ["spec.**.volumes.additional[].claimName", spec.dataSource.volumes.*.pvcName]
        to: PersistentVolumeClaim
        relation: supports
      - id: crunchy/storage-class
        why: The PersistentVolumeClaims are provisioned by their StorageClass.
        at: spec.**.storageClassName
        to: StorageClass.storage.k8s.io
        relation: supports
      - id: crunchy/priority-class
        why: The pods are refused while their PriorityClass is missing.
        at: spec.**.priorityClassName
        to: PriorityClass.scheduling.k8s.io
        relation: supports
  - kind: PostgresCluster.postgres-operator.crunchydata.com
    role: data-store
    references:
      - id: crunchy/data-source
        why: A clone is restored from the other cluster's backups.
        at: spec.dataSource.postgresCluster
        name: "{clusterName}"
        namespace: ["{clusterNamespace}"]
        to: PostgresCluster.postgres-operator.crunchydata.com
        relation: awaited
    makes:
      - id: crunchy/services
        why: A cluster has Services for its primary, its replicas, its pods and PgBouncer.
        suffixes: [-primary, -ha, -replicas, -pods, -pgbouncer, -pgadmin]
        kind: Service
      - id: crunchy/user-secret
        why: The operator writes a Secret for each user that a cluster lists.
        at: spec.users[]
        name: "{$.metadata.name}-pguser-{name}"
        kind: Secret
      - id: crunchy/default-user-secret
        why: A cluster that lists no users gets one of its own name.
        when: {spec.users: null}
        name: "{metadata.name}-pguser-{metadata.name}"
        kind: Secret
      - id: crunchy/certificates
        why: The operator issues the server's certificate, unless it is given one.
        when: {spec.customTLSSecret: null}
        suffixes: [-cluster-cert]
        kind: Secret
      - id: crunchy/replication-certificate
        why: The operator issues the replication user's certificate, unless it is given one.
        when: {spec.customReplicationTLSSecret: null}
        suffixes: [-replication-cert]
        kind: Secret
      - id: crunchy/component-secrets
        why: The operator writes the credentials of pgBackRest, PgBouncer and the exporter.
        suffixes: [-pgbackrest, -pgbouncer, -monitoring]
        kind: Secret
      - id: crunchy/root-ca
        why: The clusters of a namespace share a CA, which the operator generates.
        name: pgo-root-cacert
        kind: Secret
  - kind: PostgresCluster.postgres-operator.crunchydata.com
    when: {spec.paused: true}
    gate: false
  - kind: PostgresCluster.postgres-operator.crunchydata.com
    when: {spec.shutdown: true}
    gate: false
  - kind: PGUpgrade.postgres-operator.crunchydata.com
    role: job
    references:
      - id: crunchy/upgraded-cluster
        why: An upgrade acts on a cluster, which is shut down meanwhile.
        at: spec.postgresClusterName
        to: PostgresCluster.postgres-operator.crunchydata.com
        relation: supports
  - kind: PGAdmin.postgres-operator.crunchydata.com
    role: workload
    references:
      - id: crunchy/administered-cluster
        why: pgAdmin lists the clusters that it finds.
        at: spec.serverGroups[].postgresClusterName
        to: PostgresCluster.postgres-operator.crunchydata.com
        relation: followed
        strength: hint
    makes:
      - id: crunchy/pgadmin-service
        why: The operator creates the Service that pgAdmin names.
        at: spec.serviceName
        kind: Service
