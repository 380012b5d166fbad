version: 1
family: Strimzi
source:
  - strimzi/strimzi-kafka-operator, install/cluster-operator and the *Resources classes of api/
  - strimzi/kafka-access-operator, packaging/install
installed-by:
  - charts: [strimzi-kafka-operator]
    packages: [amq-streams, strimzi-kafka-operator]
    kinds: ["*.core.strimzi.io", "*.kafka.strimzi.io"]
  - charts: [strimzi-access-operator]
    kinds: ["*.access.strimzi.io"]
rules:
  - kind: StrimziPodSet.core.strimzi.io
    pods: []
  - kind: "*.kafka.strimzi.io"
    pods: []
    references:
      - id: strimzi/secret
        why: The operator does not reconcile a resource while a Secret that it names is missing.
        at:
          - spec.**.imagePullSecrets[]
          - spec.**.secretKeyRef
          - spec.**.secretName
          - spec.build.output.pushSecret
          - spec.template.buildConfig.pullSecret
        to: Secret
      - id: strimzi/config-map
        why: The operator does not reconcile a resource while a ConfigMap that it names is missing.
        at: [spec.**.configMapKeyRef, "spec.**.volumes[].configMap"]
        to: ConfigMap
      - id: strimzi/claim
        why: The pods are not scheduled without their PersistentVolumeClaims.
        at: spec.**.volumes[].persistentVolumeClaim.claimName
        to: PersistentVolumeClaim
        relation: supports
      - id: strimzi/storage-class
        why: The brokers' PersistentVolumeClaims are provisioned by their StorageClass.
        at: [spec.**.storage.class, "spec.**.storage.volumes[].class"]
        to: StorageClass.storage.k8s.io
        relation: supports
      - id: strimzi/priority-class
        why: The pods are refused while their PriorityClass is missing.
        at: spec.**.priorityClassName
        to: PriorityClass.scheduling.k8s.io
        relation: supports

  - kind: Kafka.kafka.strimzi.io
    role: data-store
    references:
      - id: strimzi/own-cluster-authority
        why: A cluster that may not generate its CA waits for the certificate.
        at: spec.clusterCa
        when: {generateCertificateAuthority: false}
        name: "{$.metadata.name}-cluster-ca-cert"
        to: Secret
      - id: strimzi/own-clients-authority
        why: A cluster that may not generate its clients' CA waits for the certificate.
        at: spec.clientsCa
        when: {generateCertificateAuthority: false}
        name: "{$.metadata.name}-clients-ca-cert"
        to: Secret
    makes:
      - id: strimzi/services
        why: A cluster has Services for bootstrapping, its brokers, Cruise Control and ZooKeeper.
        suffixes: [-kafka-bootstrap, -kafka-brokers, -cruise-control, -zookeeper-client, -zookeeper-nodes]
        kind: Service
      - id: strimzi/listener-service
        why: A listener that is not internal has its own bootstrap Service.
        at: spec.kafka.listeners[]
        name: "{$.metadata.name}-kafka-{name}-bootstrap"
        kind: Service
      - id: strimzi/cluster-authority
        why: The operator generates the cluster's CA.
        when: {spec.clusterCa.generateCertificateAuthority: [null, true]}
        suffixes: [-cluster-ca-cert, -cluster-ca]
        kind: Secret
      - id: strimzi/clients-authority
        why: The operator generates the CA for clients.
        when: {spec.clientsCa.generateCertificateAuthority: [null, true]}
        suffixes: [-clients-ca-cert, -clients-ca]
        kind: Secret
      - id: strimzi/component-secrets
        why: The operator issues the certificates of its own clients, and the JMX credentials.
        suffixes:
          - -cluster-operator-certs
          - -entity-topic-operator-certs
          - -entity-user-operator-certs
          - -kafka-jmx
        kind: Secret
  - kind: KafkaNodePool.kafka.strimzi.io
    references:
      - id: strimzi/node-pool
        why: A KafkaNodePool names its cluster, but the cluster has no brokers without the pool.
        at: &cluster metadata.labels["strimzi.io/cluster"]
        to: Kafka.kafka.strimzi.io
        relation: supports
        reverse: true
  - kind: [KafkaRebalance.kafka.strimzi.io, KafkaTopic.kafka.strimzi.io, KafkaUser.kafka.strimzi.io]
    references:
      - id: strimzi/cluster
        why: These are reconciled only once their cluster runs.
        at: *cluster
        to: Kafka.kafka.strimzi.io
        relation: awaited
      - id: strimzi/watching-cluster
        why: A cluster in another namespace reconciles these if its entity operator watches theirs.
        at: *cluster
        namespace: "*"
        to: Kafka.kafka.strimzi.io
        target-when: {spec.entityOperator.*.watchedNamespace: "*"}
        relation: awaited
        strength: want
  - kind: KafkaUser.kafka.strimzi.io
    makes:
      - id: strimzi/user-secret
        why: The operator writes a user's credentials to a Secret of the same name.
        at: metadata.name
        when: {$.spec.authentication.type: [tls, scram-sha-512]}
        kind: Secret

  - kind: [KafkaBridge.kafka.strimzi.io, KafkaConnect.kafka.strimzi.io, KafkaMirrorMaker2.kafka.strimzi.io]
    role: workload
    references:
      - id: strimzi/bootstrap-servers
        why: A client is not ready until its brokers answer.
        at: spec.**.bootstrapServers
        by: address
        to: Service
        relation: awaited
        strength: want
  - kind: KafkaBridge.kafka.strimzi.io
    makes:
      - id: strimzi/bridge-service
        why: A bridge has a Service for its HTTP API.
        suffixes: [-bridge-service]
        kind: Service
  - kind: KafkaConnect.kafka.strimzi.io
    makes:
      - id: strimzi/connect-service
        why: A Connect cluster has a Service for its REST API.
        suffixes: [-connect-api]
        kind: Service
  - kind: KafkaMirrorMaker2.kafka.strimzi.io
    makes:
      - id: strimzi/mirror-maker-service
        why: MirrorMaker has a Service for its REST API.
        suffixes: [-mirrormaker2-api]
        kind: Service
  - kind: KafkaConnector.kafka.strimzi.io
    role: follower
    references:
      - id: strimzi/connect-cluster
        why: A connector runs in its Connect cluster.
        at: *cluster
        to: KafkaConnect.kafka.strimzi.io
        relation: awaited
  - kind: KafkaAccess.access.strimzi.io
    references:
      - id: strimzi/access-cluster
        why: The connection details are read from the cluster's status.
        at: spec.kafka
        to: Kafka.kafka.strimzi.io
        relation: awaited
      - id: strimzi/access-user
        why: The credentials are copied from the user's Secret.
        at: spec.user
        to: KafkaUser.kafka.strimzi.io
        relation: awaited
    makes:
      - id: strimzi/access-secret
        why: The operator writes connection details to a Secret, by default of the same name.
        name: ["{spec.secretName}", "{metadata.name}"]
        kind: Secret

  # Health checks
  - kind: Kafka.kafka.strimzi.io
    gate: true
    health: It is Progressing until its brokers are ready, and Degraded if that takes the operator too long.
  - kind: Kafka.kafka.strimzi.io
    when: {"spec.kafka.listeners[].type": [ingress, tlsroute]}
    gate: false
    health: It is not ready until another controller serves its Ingresses or TLSRoutes.
  - kind: [KafkaBridge.kafka.strimzi.io, KafkaConnect.kafka.strimzi.io]
    gate: true
    health: It is Progressing until its pods are ready, and Degraded if that takes the operator too long.
  - kind: KafkaConnect.kafka.strimzi.io
    when: {spec.build: "*"}
    gate: false
    health: It is Degraded if building its image takes longer than the operator's timeout.
  - kind: KafkaConnector.kafka.strimzi.io
    gate: false
    health: It is Degraded while a task cannot reach its source or its sink.
  - kind: [KafkaTopic.kafka.strimzi.io, KafkaUser.kafka.strimzi.io]
    gate: true
    health: It is Progressing until its cluster's entity operator has applied it.
  - kind: KafkaTopic.kafka.strimzi.io
    when: {'metadata.annotations["strimzi.io/managed"]': "false"}
    gate: false
    health: An unmanaged topic is never Ready, and so stays Progressing.
  - kind: "*.kafka.strimzi.io"
    when: {'metadata.annotations["strimzi.io/pause-reconciliation"]': "true"}
    gate: false
    health: A paused resource is never Ready, and so stays Progressing.
