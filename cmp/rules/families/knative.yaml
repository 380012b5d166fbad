version: 1
family: Knative
source:
  - knative/serving, config/core/300-resources
  - knative/eventing, config
  - knative/operator, config/crd/bases
  - openshift-knative/serverless-operator, olm-catalog
# The operator brings its own kinds. Those of Serving and Eventing come with its resources.
installed-by:
  - charts: [knative-operator]
    packages: [knative-operator, serverless-operator]
    kinds: ["*.operator.knative.dev"]
  - packages: [serverless-operator]
    kinds: ["*.*.knative.dev", "*.operator.serverless.openshift.io"]
rules:
  - kind: "*.*.internal.knative.dev"
    pods: []
  - kind: ClusterDomainClaim.networking.internal.knative.dev
    scope: Cluster
  # They install the controllers and the CRDs.
  - kind: [KnativeEventing.operator.knative.dev, KnativeServing.operator.knative.dev]
    opaque: true
    pods: []
    references:
      - id: knative/operator-secret
        why: The controllers do not start without the Secrets that they are given.
        at: [spec.**.secretKeyRef, "spec.registry.imagePullSecrets[]"]
        to: Secret
  - kind: KnativeServing.operator.knative.dev
    makes:
      - id: knative/serving-kinds
        why: The operator installs the CRDs of Knative Serving.
        name: "*.serving.knative.dev"
        kind: CustomResourceDefinition.apiextensions.k8s.io
    references:
      - id: knative/istio
        why: Knative Serving is not ready until the Istio that it routes with is installed.
        by: app
        to: IstioOperator.install.istio.io
        relation: supports
        strength: want
  - kind: KnativeEventing.operator.knative.dev
    makes:
      - id: knative/eventing-kinds
        why: The operator installs the CRDs of Knative Eventing.
        name: "*."
        suffixes:
          - eventing.knative.dev
          - flows.knative.dev
          - messaging.knative.dev
          - sinks.knative.dev
          - sources.knative.dev
        kind: CustomResourceDefinition.apiextensions.k8s.io
  - kind: KnativeKafka.operator.serverless.openshift.io
    opaque: true
    pods: []
    references:
      - id: knative/kafka-eventing
        why: The operator's webhook refuses a KnativeKafka until a KnativeEventing exists.
        by: namespace
        to: KnativeEventing.operator.knative.dev
        relation: precedes
      - id: knative/kafka-secret
        why: Brokers and channels log in to Kafka with this Secret.
        at: [spec.broker.defaultConfig, spec.channel]
        name: "{authSecretName}"
        namespace: "{authSecretNamespace}"
        to: Secret
        strength: want

  # Serving
  - kind: [Configuration.serving.knative.dev, Service.serving.knative.dev]
    role: workload
    pods: spec.template.spec
  - kind: Revision.serving.knative.dev
    role: workload
    pods: spec
  - kind: [Route.serving.knative.dev, Service.serving.knative.dev]
    makes:
      - id: knative/service
        why: A Route has a Kubernetes Service of its own name.
        at: metadata.name
        kind: Service
  - kind: Route.serving.knative.dev
    role: follower
    references:
      - id: knative/configuration
        why: A Route is not ready until its targets are.
        at: spec.traffic[].configurationName
        to: Configuration.serving.knative.dev
        relation: followed
  - kind: DomainMapping.serving.knative.dev
    role: follower
    references:
      - id: knative/mapped-target
        why: A DomainMapping is not ready until its target is.
        at: spec.ref
        typed: true
        relation: followed
      - id: knative/mapped-certificate
        why: A DomainMapping serves no TLS until its certificate is there.
        at: spec.tls.secretName
        to: Secret
        relation: followed
        strength: hint

  # Eventing
  - kind:
      - "*.eventing.knative.dev"
      - "*.flows.knative.dev"
      - "*.messaging.knative.dev"
      - "*.sources.knative.dev"
    references:
      - id: knative/sink
        why: Nothing is delivered until the destination has an address.
        at:
          - spec.**.deadLetterSink.ref
          - spec.**.reply.ref
          - spec.**.subscriber.ref
          - spec.branches[].filter.ref
          - spec.sink.ref
          - spec.steps[].ref
        typed: true
        relation: followed
  - kind: Broker.eventing.knative.dev
    references:
      - id: knative/broker-config
        why: A Broker is not ready without its settings.
        at: spec.config
        typed: true
  - kind: [Subscription.messaging.knative.dev, Trigger.eventing.knative.dev]
    role: follower
  - kind: Trigger.eventing.knative.dev
    references:
      - id: knative/broker
        why: A Trigger is not ready until its Broker is.
        at: spec
        name: ["{broker}", "{brokerRef.name}", default]
        namespace: "{brokerRef.namespace}"
        to: Broker.eventing.knative.dev
        relation: followed
  - kind: Subscription.messaging.knative.dev
    references:
      - id: knative/channel
        why: A Subscription is not ready until its channel is.
        at: spec.channel
        typed: true
        relation: followed
  - kind: ApiServerSource.sources.knative.dev
    references:
      - id: knative/source-account
        why: The source watches the API as this ServiceAccount.
        at: spec.serviceAccountName
        to: ServiceAccount
        relation: supports
  - kind: ContainerSource.sources.knative.dev
    role: workload
    pods: spec.template.spec
  - kind: SinkBinding.sources.knative.dev
    references:
      - id: knative/binding-subject
        why: A SinkBinding names its subject, but the subject's pods need the address that it injects.
        at: spec.subject
        typed: true
        relation: supports
        strength: want
        reverse: true
  - kind: [IntegrationSink.sinks.knative.dev, IntegrationSource.sources.knative.dev]
    references:
      - id: knative/integration-secret
        why: An integration does not start without its credentials.
        at: spec.aws.auth.secret.ref
        to: Secret
  - kind: JobSink.sinks.knative.dev
    idle: true

  # Health checks
  - kind: [KnativeEventing.operator.knative.dev, KnativeServing.operator.knative.dev]
    gate: true
    health: It is Progressing until the controllers that it installs are available.
  - kind: Service.serving.knative.dev
    gate: false
    health: It is Degraded as soon as its first pod waits for a node or exits once.
