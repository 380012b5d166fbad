version: 1
family: Koperator and ZooKeeper
source:
  - banzaicloud/koperator, config/base/crds
  - pravega/zookeeper-operator, config/crd/bases and api/v1beta1
installed-by:
  - {charts: kafka-operator, kinds: "*.kafka.banzaicloud.io"}
  - {charts: zookeeper-operator, kinds: ZookeeperCluster.zookeeper.pravega.io}
rules:
  - kind: ZookeeperCluster.zookeeper.pravega.io
    role: data-store
    gate: true
    health: It is Progressing until all its replicas are ready, and never Degraded.
    pods: []
    references:
      - id: zookeeper/pod-secret
        why: The pods do not start without the Secrets that they read.
        at:
          - spec.**.secretKeyRef
          - spec.**.envFrom[].secretRef
          - spec.**.imagePullSecrets[]
          - spec.**.secret.secretName
        to: Secret
      - id: zookeeper/pod-config-map
        why: The pods do not start without the ConfigMaps that they read.
        at: [spec.**.configMapKeyRef, "spec.**.envFrom[].configMapRef", "spec.**.volumes[].configMap"]
        to: ConfigMap
      - id: zookeeper/pod-account
        why: The pods are refused while their ServiceAccount is missing.
        at: spec.**.serviceAccountName
        to: ServiceAccount
        relation: supports
        strength: want
      - id: zookeeper/pod-storage-class
        why: The claims are provisioned by their class.
        at: spec.**.storageClassName
        to: StorageClass.storage.k8s.io
        relation: supports
        strength: want
    makes:
      - id: zookeeper/services
        why: An ensemble has Services for its clients, its members and its admin server.
        suffixes: [-client, -headless, -admin-server]
        kind: Service
  - kind: KafkaCluster.kafka.banzaicloud.io
    role: data-store
    gate: false
    health:
      It is Degraded whenever its brokers are in sync and Cruise Control's topic is not yet known to be
      ready.
    pods: []
    references:
      - id: koperator/zookeeper
        why: Brokers neither start nor delete a topic without ZooKeeper.
        at: spec.zkAddresses[]
        by: address
        to: Service
        relation: awaited
        strength: want
      - id: koperator/certificate
        why: The operator and the brokers need the certificates that they are given.
        at: [spec.clientSSLCertSecret, "spec.listenersConfig.*[].serverSSLCertSecret"]
        to: Secret
      - id: koperator/pod-secret
        why: The pods do not start without the Secrets that they read.
        at:
          - spec.**.secretKeyRef
          - spec.**.envFrom[].secretRef
          - spec.**.imagePullSecrets[]
          - spec.**.secret.secretName
        to: Secret
      - id: koperator/pod-config-map
        why: The pods do not start without the ConfigMaps that they read.
        at: [spec.**.configMapKeyRef, "spec.**.envFrom[].configMapRef", "spec.**.volumes[].configMap"]
        to: ConfigMap
      - id: koperator/pod-account
        why: The pods are refused while their ServiceAccount is missing.
        at: spec.**.serviceAccountName
        to: ServiceAccount
        relation: supports
        strength: want
      - id: koperator/pod-storage-class
        why: The claims are provisioned by their class.
        at: spec.**.storageClassName
        to: StorageClass.storage.k8s.io
        relation: supports
        strength: want
    makes:
      - id: koperator/services
        why: A cluster has a Service for all its brokers, or a headless one.
        suffixes: [-all-broker, -headless]
        kind: Service
  - kind: [KafkaTopic.kafka.banzaicloud.io, KafkaUser.kafka.banzaicloud.io]
    references:
      - id: koperator/cluster
        why: It is created, and deleted, through a running cluster.
        at: spec.clusterRef
        to: KafkaCluster.kafka.banzaicloud.io
        relation: awaited
  - kind: KafkaUser.kafka.banzaicloud.io
    makes:
      - id: koperator/user-secret
        why: The operator writes a user's certificate to this Secret.
        at: spec.secretName
        when: {$.spec.createCert: [null, true]}
        kind: Secret
