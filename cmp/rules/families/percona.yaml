version: 1
family: Percona operators
source:
  - percona/percona-helm-charts, the CRDs of pxc-operator, psmdb-operator and pg-operator
  - percona/percona-xtradb-cluster-operator, percona-server-mongodb-operator and percona-postgresql-operator
installed-by:
  - charts: pxc-operator
    packages: [percona-xtradb-cluster-operator, percona-xtradb-cluster-operator-certified]
    kinds: "*.pxc.percona.com"
  - charts: [psmdb-operator, psmdb-operator-crds]
    packages: [percona-server-mongodb-operator, percona-server-mongodb-operator-certified]
    kinds: "*.psmdb.percona.com"
  - charts: pg-operator
    packages: [percona-postgresql-operator, percona-postgresql-operator-certified]
    kinds: "*.pgv2.percona.com"
rules:
  - kind: [PerconaServerMongoDB.psmdb.percona.com, PerconaXtraDBCluster.pxc.percona.com]
    role: data-store
    gate: false
    health:
      It is Degraded after any error in a reconcile, as may happen while its pods start, and not Healthy
      while paused.
    pods: []
    references:
      - id: percona/backup-secret
        why: Backups and added users need these Secrets.
        at: [spec.backup.storages.*.*.credentialsSecret, "spec.users[].passwordSecretRef"]
        to: Secret
        strength: want
      - id: percona/storage-class
        why: The cluster's claims are provisioned by their class.
        at: spec.**.storageClassName
        to: StorageClass.storage.k8s.io
        relation: supports
        strength: want
  - kind: PerconaXtraDBCluster.pxc.percona.com
    references:
      - id: percona/mysql-users
        why: The operator generates the passwords if it finds no such Secret, and then nothing else can own it.
        name: ["{spec.secretsName}", "{metadata.name}-secrets"]
        to: Secret
        strength: want
      - id: percona/mysql-keys
        why: The operator issues its own certificates if it finds none, and needs the Vault's settings.
        at: [spec.sslSecretName, spec.sslInternalSecretName, spec.vaultSecretName, spec.*.envVarsSecret]
        to: Secret
        strength: want
    makes:
      - id: percona/mysql-services
        why: A cluster has Services for its nodes and its proxies.
        suffixes: [-pxc, -haproxy, -haproxy-replicas, -proxysql]
        kind: Service
      - id: percona/mysql-secret
        why: The operator generates the passwords that it is not given.
        name: ["{spec.secretsName}", "{metadata.name}-secrets"]
        kind: Secret
  - kind: PerconaServerMongoDB.psmdb.percona.com
    references:
      - id: percona/mongodb-secrets
        why: The operator generates these Secrets if it finds none, and then nothing else can own them.
        at: spec.secrets.*
        to: Secret
        strength: want
    makes:
      - id: percona/mongodb-services
        why: Each replica set has a Service.
        at: spec.replsets[]
        name: "{$.metadata.name}-{name}"
        kind: Service
      - id: percona/mongodb-router
        why: A sharded cluster has a Service for its routers.
        suffixes: [-mongos]
        kind: Service
      - id: percona/mongodb-secret
        why: The operator generates the passwords that it is not given.
        name: ["{spec.secrets.users}", percona-server-mongodb-users]
        kind: Secret
  - kind:
      - PerconaServerMongoDBBackup.psmdb.percona.com
      - PerconaServerMongoDBRestore.psmdb.percona.com
      - PerconaXtraDBClusterBackup.pxc.percona.com
      - PerconaXtraDBClusterRestore.pxc.percona.com
    role: job
    pods: []
    references:
      - id: percona/cluster
        why: These act on a running cluster.
        at: [spec.pxcCluster, spec.clusterName]
        to: [PerconaXtraDBCluster.pxc.percona.com, PerconaServerMongoDB.psmdb.percona.com]
        relation: awaited
  # A restore provides the data that clients wait for.
  - kind: [PerconaServerMongoDBRestore.psmdb.percona.com, PerconaXtraDBClusterRestore.pxc.percona.com]
    opaque: true

  - kind: PerconaPGCluster.pgv2.percona.com
    role: data-store
    pods: []
    references:
      - id: percona/postgres-secret
        why: A cluster does not start without the certificates and backup settings that it is given.
        at:
          - spec.secrets.*
          - spec.proxy.pgBouncer.customTLSSecret
          - spec.backups.pgbackrest.configuration[].secret
          - spec.imagePullSecrets[]
        to: Secret
        strength: want
      - id: percona/postgres-storage-class
        why: The cluster's claims are provisioned by their class.
        at: spec.**.storageClassName
        to: StorageClass.storage.k8s.io
        relation: supports
        strength: want
    makes:
      - id: percona/postgres-services
        why: A cluster has Services for its primary, its replicas and PgBouncer.
        suffixes: [-primary, -replicas, -ha, -pgbouncer]
        kind: Service
      - id: percona/postgres-user
        why: The operator writes each user's credentials to a Secret.
        at: spec.users[]
        name: ["{secretName}", "{$.metadata.name}-pguser-{name}"]
        kind: Secret
      - id: percona/postgres-default-user
        why: A cluster that lists no users has one of its own name.
        when: {spec.users: null}
        name: "{metadata.name}-pguser-{metadata.name}"
        kind: Secret
  - kind: [PerconaPGBackup.pgv2.percona.com, PerconaPGRestore.pgv2.percona.com]
    role: job
    pods: []
    references:
      - id: percona/postgres-cluster
        why: These act on a running cluster.
        at: spec.pgCluster
        to: PerconaPGCluster.pgv2.percona.com
        relation: awaited
  - kind: PerconaPGRestore.pgv2.percona.com
    opaque: true
