version: 1
family: RabbitMQ
source:
  - rabbitmq/cluster-operator, config/crd/bases and internal/resource
  - rabbitmq/messaging-topology-operator, config/crd/bases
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
        why: The cluster's claims are provisioned by their class.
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
  - kind: RabbitmqCluster.rabbitmq.com
    when: {spec.replicas: 0}
    gate: false
  - kind: RabbitmqCluster.rabbitmq.com
    when: {'metadata.labels["rabbitmq.com/pauseReconciliation"]': "true"}
    gate: false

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
      # These fields hold names inside RabbitMQ, which need not be the names of the objects.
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
        why: A binding is refused until its exchange and its queue exist.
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
