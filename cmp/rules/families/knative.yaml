version: 1
family: Knative
source:
  - knative/serving, config/core/300-resources
  - knative/eventing, config
  - knative/operator, config/crd/bases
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
        why: A route has a Kubernetes Service of its own name.
        at: metadata.name
        kind: Service
  - kind: Route.serving.knative.dev
    role: follower
    references:
      - id: knative/configuration
        why: A route is not ready until its targets are.
        at: spec.traffic[].configurationName
        to: Configuration.serving.knative.dev
        relation: followed
  - kind: DomainMapping.serving.knative.dev
    role: follower
    references:
      - id: knative/mapped-target
        why: A mapping is not ready until its target is.
        at: spec.ref
        typed: true
        relation: followed
      - id: knative/mapped-certificate
        why: A mapping serves no TLS until its certificate is there.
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
        why: A broker is not ready without its settings.
        at: spec.config
        typed: true
  - kind: [Subscription.messaging.knative.dev, Trigger.eventing.knative.dev]
    role: follower
  - kind: Trigger.eventing.knative.dev
    references:
      - id: knative/broker
        why: A trigger is not ready until its broker is.
        at: spec
        name: ["{broker}", "{brokerRef.name}", default]
        namespace: "{brokerRef.namespace}"
        to: Broker.eventing.knative.dev
        relation: followed
  - kind: Subscription.messaging.knative.dev
    references:
      - id: knative/channel
        why: A subscription is not ready until its channel is.
        at: spec.channel
        typed: true
        relation: followed
  - kind: ApiServerSource.sources.knative.dev
    references:
      - id: knative/source-account
        why: The source watches the API as this account.
        at: spec.serviceAccountName
        to: ServiceAccount
        relation: supports
  - kind: ContainerSource.sources.knative.dev
    role: workload
    pods: spec.template.spec
  - kind: SinkBinding.sources.knative.dev
    references:
      - id: knative/binding-subject
        why: A binding names its subject, but the subject's pods need the address that it injects.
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
