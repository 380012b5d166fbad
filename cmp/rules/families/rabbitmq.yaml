version: 1
family: RabbitMQ
source:
  - rabbitmq/cluster-operator, config/crd/bases and internal/resource
  - rabbitmq/messaging-topology-operator, config/crd/bases
installed-by:
  - charts: [rabbitmq-cluster-operator]
    kinds: ["*.rabbitmq.com"]
  - packages: [rabbitmq-cluster-operator]
    kinds: [RabbitmqCluster.rabbitmq.com]
  - packages: [rabbitmq-messaging-topology-operator]
    kinds:
      - Binding.rabbitmq.com
      - Exchange.rabbitmq.com
      - Federation.rabbitmq.com
      - "*Permission.rabbitmq.com"
      - "*Policy.rabbitmq.com"
      - Queue.rabbitmq.com
      - SchemaReplication.rabbitmq.com
      - Shovel.rabbitmq.com
      - SuperStream.rabbitmq.com
      - User.rabbitmq.com
      - Vhost.rabbitmq.com
rules:
  - kind: RabbitmqCluster.rabbitmq.com
    role: data-store
    pods: spec.override.statefulSet.spec.template.spec
    references:
      - id: rabbitmq/secret
        why: A cluster does not start without the Secrets that it is given.
        at:
          - spec.imagePullSecrets[]
          - spec.secretBackend.externalSecret
          - spec.tls.caSecretName
          - spec.tls.secretName
        to: Secret
      - id: rabbitmq/storage-class
        why: The cluster's PersistentVolumeClaims are provisioned by their StorageClass.
        at: spec.**.storageClassName
        to: StorageClass.storage.k8s.io
        relation: supports
    makes:
      - id: rabbitmq/services
        why: A cluster has a Service of its own name, and a headless one for its nodes.
        suffixes: ["", -nodes]
        kind: Service
      - id: rabbitmq/default-user
        why: The operator generates the default user's credentials, unless a backend holds them.
        when: {spec.secretBackend.externalSecret.name: null, spec.secretBackend.vault.defaultUserPath: null}
        suffixes: [-default-user]
        kind: Secret
      - id: rabbitmq/erlang-cookie
        why: The operator generates the cookie that the nodes and their tools share.
        suffixes: [-erlang-cookie]
        kind: Secret

  - kind:
      - Binding.rabbitmq.com
      - Exchange.rabbitmq.com
      - Federation.rabbitmq.com
      - OperatorPolicy.rabbitmq.com
      - Permission.rabbitmq.com
      - Policy.rabbitmq.com
      - Queue.rabbitmq.com
      - SchemaReplication.rabbitmq.com
      - Shovel.rabbitmq.com
      - SuperStream.rabbitmq.com
      - TopicPermission.rabbitmq.com
      - User.rabbitmq.com
      - Vhost.rabbitmq.com
    references:
      - id: rabbitmq/cluster
        why: Topology is declared on a running cluster.
        at: spec.rabbitmqClusterReference
        to: RabbitmqCluster.rabbitmq.com
        relation: awaited
      - id: rabbitmq/topology-secret
        why: The operator reads an address or credentials from this Secret.
        at:
          - spec.importCredentialsSecret
          - spec.rabbitmqClusterReference.connectionSecret
          - spec.upstreamSecret
          - spec.uriSecret
        to: Secret
      - id: rabbitmq/user
        why: A permission is refused until its user exists.
        at: spec.userReference
        to: User.rabbitmq.com
        relation: awaited
      # These fields hold names inside RabbitMQ, which need not be the names of the resources.
      - id: rabbitmq/vhost
        why: A declaration is refused until its virtual host exists.
        at: spec.vhost
        by: namespace
        to: Vhost.rabbitmq.com
        relation: awaited
        strength: want
  - kind: Binding.rabbitmq.com
    references:
      - id: rabbitmq/binding-ends
        why: A Binding is refused until its exchange and its queue exist.
        by: namespace
        to: [Exchange.rabbitmq.com, Queue.rabbitmq.com]
        relation: awaited
        strength: want
  - kind: User.rabbitmq.com
    makes:
      - id: rabbitmq/user-credentials
        why: The operator writes a user's credentials to a Secret.
        suffixes: [-user-credentials]
        kind: Secret

  # Health checks
  - kind: RabbitmqCluster.rabbitmq.com
    gate: true
    health: It is Progressing until all its pods are ready, and Degraded while a TLS Secret is missing.
  - kind: RabbitmqCluster.rabbitmq.com
    when: {spec.replicas: 0}
    gate: false
    health: A cluster without replicas is never available, and so stays Progressing.
  - kind: RabbitmqCluster.rabbitmq.com
    when: {'metadata.labels["rabbitmq.com/pauseReconciliation"]': "true"}
    gate: false
    health: The operator does not bring a paused cluster up.
  - kind:
      - Binding.rabbitmq.com
      - Exchange.rabbitmq.com
      - Permission.rabbitmq.com
      - Policy.rabbitmq.com
      - Queue.rabbitmq.com
      - Shovel.rabbitmq.com
      - User.rabbitmq.com
      - Vhost.rabbitmq.com
    gate: true
    health: It is Healthy once RabbitMQ has accepted it, and Degraded if RabbitMQ refuses.
