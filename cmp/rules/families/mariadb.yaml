version: 1
family: MariaDB
source: mariadb-operator/mariadb-operator, config/crd/bases and api/v1alpha1/mariadb_keys.go
installed-by:
  charts: [mariadb-operator, mariadb-operator-crds]
  packages: [mariadb-operator]
  kinds: ["*.k8s.mariadb.com"]
rules:
  - kind: "*.k8s.mariadb.com"
    pods: []
    references:
      - id: mariadb/server
        why: These act on a running server.
        at: spec.mariaDbRef
        to: [MariaDB.k8s.mariadb.com, ExternalMariaDB.k8s.mariadb.com]
        typed: true
        relation: awaited
      - id: mariadb/secret
        why: The operator waits for each Secret that it may not generate.
        at:
          - spec.**.accessKeyIdSecretKeyRef
          - spec.**.caSecretKeyRef
          - spec.**.customerKeySecretKeyRef
          - spec.**.envFrom[].secretRef
          - spec.**.imagePullSecrets[]
          - spec.**.passwordSecretKeyRef
          - spec.**.replPasswordSecretKeyRef
          - spec.**.secretAccessKeySecretKeyRef
          - spec.**.secretKeyRef
          - spec.**.sessionTokenSecretKeyRef
          - spec.**.storageAccountKey
          - spec.auth.adminPasswordSecretKeyRef
          - spec.auth.clientPasswordSecretKeyRef
          - spec.auth.metricsPasswordSecretKeyRef
          - spec.auth.monitorPasswordSecretKeyRef
          - spec.auth.serverPasswordSecretKeyRef
          - spec.auth.syncPasswordSecretKeyRef
          - spec.passwordHashSecretKeyRef
          - spec.passwordPlugin.*
          - spec.rootPasswordSecretKeyRef
          - spec.tls.adminCASecretRef
          - spec.tls.adminCertSecretRef
          - spec.tls.clientCASecretRef
          - spec.tls.clientCertSecretRef
          - spec.tls.listenerCASecretRef
          - spec.tls.listenerCertSecretRef
          - spec.tls.serverCASecretRef
          - spec.tls.serverCertSecretRef
          - spec.tlsCASecretRef
          - spec.tlsClientCertSecretRef
          - spec.volumes[].secret.secretName
        when: {generate: [null, false]}
        to: Secret
      - id: mariadb/config-map
        why: The pods do not start without the ConfigMaps that they read.
        at:
          - spec.**.configMapKeyRef
          - spec.**.envFrom[].configMapRef
          - spec.myCnfConfigMapKeyRef
          - spec.sqlConfigMapKeyRef
          - spec.volumes[].configMap
        to: ConfigMap
      - id: mariadb/issuer
        why: The operator asks this issuer for its certificates.
        at:
          - spec.tls.adminCertIssuerRef
          - spec.tls.clientCertIssuerRef
          - spec.tls.listenerCertIssuerRef
          - spec.tls.serverCertIssuerRef
        to: [Issuer.cert-manager.io, ClusterIssuer.cert-manager.io]
        typed: true
        relation: awaited
      - id: mariadb/claim
        why: The pods are not scheduled without their PersistentVolumeClaims.
        at: spec.**.persistentVolumeClaim.claimName
        to: PersistentVolumeClaim
        relation: supports
      - id: mariadb/storage-class
        why: The PersistentVolumeClaims are provisioned by their StorageClass.
        at: spec.**.storageClassName
        to: StorageClass.storage.k8s.io
        relation: supports
      - id: mariadb/priority-class
        why: The pods are refused while their PriorityClass is missing.
        at: spec.**.priorityClassName
        to: PriorityClass.scheduling.k8s.io
        relation: supports
      - id: mariadb/backup
        why: A server is restored from a finished backup.
        at: [spec.backupRef, spec.bootstrapFrom.backupRef]
        to: [Backup.k8s.mariadb.com, PhysicalBackup.k8s.mariadb.com]
        typed: true
        relation: awaited
    makes:
      - id: mariadb/generated-password
        why: The operator creates a password Secret that is marked `generate`.
        at: spec.**
        when: {generate: true}
        kind: Secret
      - id: mariadb/connection-template
        why: The operator writes connection details to this Secret.
        at:
          - spec.connection.secretName
          - spec.primaryConnection.secretName
          - spec.secondaryConnection.secretName
        kind: Secret

  - kind: [MariaDB.k8s.mariadb.com, MaxScale.k8s.mariadb.com]
    role: data-store
    makes:
      - id: mariadb/services
        why: A server has a Service of its own name, and others for its primary, replicas, pods and tools.
        suffixes: ["", -primary, -secondary, -internal, -metrics, -gui]
        kind: Service
      - id: mariadb/ca-bundle
        why: The operator bundles the CAs that clients must trust.
        suffixes: [-ca-bundle]
        kind: Secret
  - kind: MariaDB.k8s.mariadb.com
    references:
      - id: mariadb/recovery
        why: A server archives its binary logs where this resource says.
        at: [spec.pointInTimeRecoveryRef, spec.bootstrapFrom.pointInTimeRecoveryRef]
        to: PointInTimeRecovery.k8s.mariadb.com
        relation: supports
      - id: mariadb/max-scale
        why: A server and the MaxScale that handles its failover wait for each other.
        at: spec.maxScaleRef
        to: MaxScale.k8s.mariadb.com
        relation: supports
    makes:
      - id: mariadb/default-root-password
        why: The operator generates a root password, unless it is given one.
        when: {spec.rootPasswordSecretKeyRef: null}
        suffixes: [-root]
        kind: Secret
      - id: mariadb/default-password
        why: The operator generates the first user's password, unless it is given one.
        when: {spec.passwordSecretKeyRef: null}
        suffixes: [-password]
        kind: Secret
      - id: mariadb/server-certificate
        why: The operator issues the server's certificate, unless it is given one.
        when: {spec.tls.serverCertSecretRef: null}
        suffixes: [-server-cert]
        kind: Secret
      - id: mariadb/client-certificate
        why: The operator issues a client certificate, unless it is given one.
        when: {spec.tls.clientCertSecretRef: null}
        suffixes: [-client-cert]
        kind: Secret
      - id: mariadb/ca
        why: The operator generates a CA, unless it is given one.
        when: {spec.tls.serverCASecretRef: null}
        suffixes: [-ca]
        kind: Secret
      - id: mariadb/replication-password
        why: The operator generates the replication password, unless it is given one.
        when: {spec.replication.replica.replPasswordSecretKeyRef: null}
        suffixes: [-repl-password]
        kind: Secret
      - id: mariadb/metrics-password
        why: The operator generates the exporter's password, unless it is given one.
        when: {spec.metrics.passwordSecretKeyRef: null}
        suffixes: [-metrics-password]
        kind: Secret
  - kind: MaxScale.k8s.mariadb.com
    makes:
      - id: mariadb/max-scale-password
        why: The operator generates MaxScale's admin password, unless it is given one.
        when: {spec.auth.adminPasswordSecretKeyRef: null}
        suffixes: [-admin]
        kind: Secret

  - kind: ExternalMariaDB.k8s.mariadb.com
    references:
      - id: mariadb/external-server
        why: An external server is not ready until its host answers.
        at: spec.host
        by: address
        to: Service
        relation: awaited
        strength: want

  - kind: [Connection.k8s.mariadb.com, Grant.k8s.mariadb.com, SqlJob.k8s.mariadb.com]
    references:
      - id: mariadb/user
        why: These fail until their user exists.
        at: spec.username
        to: User.k8s.mariadb.com
        relation: awaited
        strength: want
      - id: mariadb/database
        why: These fail until their database exists.
        at: spec.database
        to: Database.k8s.mariadb.com
        relation: awaited
        strength: want
  # A User, Database or Grant can name its subject in SQL differently from itself.
  - kind: [Connection.k8s.mariadb.com, SqlJob.k8s.mariadb.com]
    references:
      - id: mariadb/privileges
        why: A login is not ready until its user, database and grants are there.
        by: namespace
        to: [Database.k8s.mariadb.com, Grant.k8s.mariadb.com, User.k8s.mariadb.com]
        relation: supports
        strength: hint
  - kind: Grant.k8s.mariadb.com
    references:
      - id: mariadb/renamed-user
        why: A grant may be for a user whose resource has another name.
        by: namespace
        to: User.k8s.mariadb.com
        target-when: {spec.name: "*"}
        relation: awaited
        strength: hint
  - kind: Connection.k8s.mariadb.com
    references:
      - id: mariadb/connection-max-scale
        why: A connection is not ready until its proxy is.
        at: spec.maxScaleRef
        to: MaxScale.k8s.mariadb.com
        relation: awaited
    makes:
      - id: mariadb/connection-secret
        why: The operator writes connection details to a Secret, by default of the same name.
        name: ["{spec.secretName}", "{metadata.name}"]
        kind: Secret
  - kind:
      - Backup.k8s.mariadb.com
      - PhysicalBackup.k8s.mariadb.com
      - Restore.k8s.mariadb.com
      - SqlJob.k8s.mariadb.com
    role: job
  - kind: [Backup.k8s.mariadb.com, PhysicalBackup.k8s.mariadb.com, SqlJob.k8s.mariadb.com]
    when: {spec.schedule: "*"}
    role: follower
  - kind: SqlJob.k8s.mariadb.com
    references:
      - id: mariadb/earlier-job
        why: A job waits for those that it depends on.
        at: spec.dependsOn[]
        to: SqlJob.k8s.mariadb.com
        relation: awaited

  # Health checks
  - kind: MariaDB.k8s.mariadb.com
    gate: true
    health: It is Progressing until its pods are ready and up to date.
  - kind: MariaDB.k8s.mariadb.com
    when: {spec.updateStrategy.type: [Never, OnDelete]}
    gate: false
    health: After an update it is Progressing until someone replaces its pods.
  - kind: MariaDB.k8s.mariadb.com
    when: {spec.maintenance.enabled: true, spec.maintenance.cordon: true}
    gate: false
    health: A cordoned server is not Ready, and so stays Progressing.
  - kind: [MariaDB.k8s.mariadb.com, MaxScale.k8s.mariadb.com]
    when: {spec.suspend: true}
    gate: false
    health: The operator does not bring a suspended resource up.
  - kind: [Database.k8s.mariadb.com, Grant.k8s.mariadb.com, User.k8s.mariadb.com]
    gate: true
    health: It is Healthy once its SQL has run, and Degraded while its server is not ready.
  - kind: [Backup.k8s.mariadb.com, SqlJob.k8s.mariadb.com]
    gate: true
    health: It is Progressing until its Job completes.
  - kind: [Backup.k8s.mariadb.com, PhysicalBackup.k8s.mariadb.com, SqlJob.k8s.mariadb.com]
    when: {spec.schedule: "*"}
    gate: false
    health: With a schedule it may be Progressing until its next run, or for good.
