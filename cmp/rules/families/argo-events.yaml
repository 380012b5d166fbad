version: 1
family: Argo Events
source: argoproj/argo-events, pkg/apis/events/v1alpha1 and pkg/reconciler
installed-by:
  charts: argo-events
rules:
  - kind: EventBus.argoproj.io
    plural: eventbus
    role: data-store
    gate: true
    health: It is Healthy once its StatefulSet and Service are made, without waiting for the pods.
    pods: []
    makes:
      - id: argo-events/bus-service
        why: A JetStream bus has a Service.
        name: eventbus-{metadata.name}-js-svc
        kind: Service
  # Their CRDs are free-form, and each of some thirty sources has its own fields for Secrets.
  - kind: [EventSource.argoproj.io, Sensor.argoproj.io]
    role: workload
    partial: true
    pods: []
    references:
      - id: argo-events/bus
        why: No pod is made until the bus is deployed.
        name: ["{spec.eventBusName}", default]
        to: EventBus.argoproj.io
        relation: awaited
        strength: want
      - id: argo-events/account
        why: The pod is refused while its ServiceAccount is missing.
        at: spec.template.serviceAccountName
        to: ServiceAccount
        relation: supports
      - id: argo-events/secret
        why: The pod mounts each Secret that a source or a trigger names.
        at:
          - spec.**.accessKey
          - spec.**.apiToken
          - spec.**.authSecret
          - spec.**.secretKey
          - spec.**.secretKeyRef
          - spec.**.webhookSecret
        to: Secret
        strength: want
  - kind: EventSource.argoproj.io
    makes:
      - id: argo-events/source-service
        why: A source that listens has a Service.
        suffixes: [-eventsource-svc]
        kind: Service
