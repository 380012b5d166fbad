version: 1
family: Strimzi
source: strimzi/strimzi-kafka-operator, install/cluster-operator and the *Resources classes of api/
rules:
  - kind: StrimziPodSet.core.strimzi.io
    pods: []
  - kind: "*.kafka.strimzi.io"
    pods: []
    references:
      - id: strimzi/secret
        why: The operator does not reconcile an object while a Secret that it names is missing.
        at:
          - spec.**.imagePullSecrets[]
          - spec.**.secretKeyRef
          - spec.**.secretName
          - spec.build.output.pushSecret
          - spec.template.buildConfig.pullSecret
        to: Secret
      - id: strimzi/config-map
        why: The operator does not reconcile an object while a ConfigMap that it names is missing.
        at: [spec.**.configMapKeyRef, "spec.**.volumes[].configMap"]
        to: ConfigMap
      - id: strimzi/claim
        why: The pods are not scheduled without their claims.
        at: spec.**.volumes[].persistentVolumeClaim.claimName
        to: PersistentVolumeClaim
        relation: supports
      - id: strimzi/storage-class
        why: The brokers' claims are provisioned by their class.
        at: [spec.**.storage.class, "spec.**.storage.volumes[].class"]
        to: StorageClass.storage.k8s.io
        relation: supports
      - id: strimzi/priority-class
        why: The pods are refused while their priority class is missing.
        at: spec.**.priorityClassName
        to: PriorityClass.scheduling.k8s.io
        relation: supports
  - kind: "*.kafka.strimzi.io"
    when: {'metadata.annotations["strimzi.io/pause-reconciliation"]': "true"}
    gate: false

  - kind: Kafka.kafka.strimzi.io
    role: data-store
    references:
      - id: strimzi/own-cluster-authority
        why: A cluster that may not generate its authority waits for the certificate.
        at: spec.clusterCa
        when: {generateCertificateAuthority: false}
        name: "{$.metadata.name}-cluster-ca-cert"
        to: Secret
      - id: strimzi/own-clients-authority
        why: A cluster that may not generate its clients' authority waits for the certificate.
        at: spec.clientsCa
        when: {generateCertificateAuthority: false}
        name: "{$.metadata.name}-clients-ca-cert"
        to: Secret
    makes:
      - id: strimzi/services
        why: A cluster has a bootstrap Service and a headless one for its brokers.
        suffixes: [-kafka-bootstrap, -kafka-brokers]
        kind: Service
      - id: strimzi/listener-service
        why: A listener that is not internal has its own bootstrap Service.
        at: spec.kafka.listeners[]
        name: "{$.metadata.name}-kafka-{name}-bootstrap"
        kind: Service
      - id: strimzi/cluster-authority
        why: The operator generates the cluster's authority.
        when: {spec.clusterCa.generateCertificateAuthority: [null, true]}
        suffixes: [-cluster-ca-cert, -cluster-ca]
        kind: Secret
      - id: strimzi/clients-authority
        why: The operator generates the authority for clients.
        when: {spec.clientsCa.generateCertificateAuthority: [null, true]}
        suffixes: [-clients-ca-cert, -clients-ca]
        kind: Secret
  - kind: KafkaNodePool.kafka.strimzi.io
    references:
      - id: strimzi/node-pool
        why: A pool names its cluster, but the cluster has no brokers without the pool.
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
