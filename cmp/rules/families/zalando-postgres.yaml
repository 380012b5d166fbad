version: 1
family: Zalando Postgres
source: zalando/postgres-operator, charts/postgres-operator/crds and pkg/cluster/util.go
installed-by:
  charts: [postgres-operator]
rules:
  - kind: PostgresTeam.acid.zalan.do
  - kind: OperatorConfiguration.acid.zalan.do
    references:
      - id: zalando/operator-configuration
        why: The operator exits without its configuration, which it finds by an environment variable.
        by: namespace
        to: Deployment.apps
        target-when: {"spec.template.spec.containers[].env[].name": POSTGRES_OPERATOR_CONFIGURATION_OBJECT}
        reverse: true
      - id: zalando/pod-environment
        why: The operator creates no cluster while this Secret is missing from the cluster's namespace.
        at: configuration.kubernetes.pod_environment_secret
        namespace: "*"
        to: Secret
        strength: want
  - kind: postgresql.acid.zalan.do
    role: data-store
    pods: []
    references:
      - id: zalando/secret
        why: The cluster's pods do not start without the Secrets that they read.
        at:
          - spec.**.secretKeyRef
          - spec.additionalVolumes[].volumeSource.secret.secretName
          - spec.**.envFrom[].secretRef
          - spec.tls.caSecretName
          - spec.tls.secretName
        to: Secret
      - id: zalando/config-map
        why: The cluster's pods do not start without the ConfigMaps that they read.
        at:
          - spec.**.configMapKeyRef
          - spec.additionalVolumes[].volumeSource.configMap
          - spec.**.envFrom[].configMapRef
        to: ConfigMap
      - id: zalando/claim
        why: The cluster's pods are not scheduled without their PersistentVolumeClaims.
        at: spec.additionalVolumes[].volumeSource.persistentVolumeClaim.claimName
        to: PersistentVolumeClaim
        relation: supports
      - id: zalando/storage-class
        why: The cluster's PersistentVolumeClaims are provisioned by their StorageClass.
        at: spec.volume.storageClass
        to: StorageClass.storage.k8s.io
        relation: supports
      - id: zalando/priority-class
        why: The cluster's pods are refused while their PriorityClass is missing.
        at: spec.podPriorityClassName
        to: PriorityClass.scheduling.k8s.io
        relation: supports
      - id: zalando/clone
        why: A clone without a timestamp is copied from the running cluster.
        at: spec.clone.cluster
        when: {$.spec.clone.timestamp: null}
        to: postgresql.acid.zalan.do
        relation: awaited
    makes:
      - id: zalando/services
        why: A cluster has Services for its primary, its replicas and their poolers.
        suffixes: ["", -repl, -pooler, -pooler-repl]
        kind: Service
      # The users are map keys, defaults of the operator, or derived from prepared databases.
      - id: zalando/credentials
        why: The operator writes a Secret for each user of a cluster.
        name: "*.{metadata.name}.credentials"
        suffixes: [.postgresql.acid.zalan.do, ""]
        kind: Secret

  # Health checks
  - kind: postgresql.acid.zalan.do
    gate: true
    health: It is Progressing while it is created or updated, and Degraded if that fails.
