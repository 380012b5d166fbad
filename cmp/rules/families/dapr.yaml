version: 1
family: Dapr
source: dapr/dapr, charts/dapr/crds and pkg/injector
installed-by:
  charts: dapr
  packages: dapr-kubernetes-operator
rules:
  - kind:
      - Component.dapr.io
      - Configuration.dapr.io
      - HTTPEndpoint.dapr.io
      - Resiliency.dapr.io
      - Subscription.dapr.io
    references:
      - id: dapr/sidecar
        why: A sidecar reads these when it starts.
        by: namespace
        to: PodSpec
        target-when: {'**.annotations["dapr.io/enabled"]': "true"}
        relation: precedes
        strength: want
        reverse: true
  - kind: Configuration.dapr.io
    references:
      - id: dapr/control-plane
        why: The control plane reads its own settings when it starts.
        when: {metadata.name: daprsystem}
        by: namespace
        to: PodSpec
        target-when: {'**.labels["app.kubernetes.io/part-of"]': dapr}
        relation: supports
        reverse: true
  - kind: [Component.dapr.io, HTTPEndpoint.dapr.io]
    references:
      - id: dapr/secret
        why: A sidecar fails on a component whose Secret is missing.
        at: spec.**.secretKeyRef
        when: {$.auth.secretStore: [null, kubernetes]}
        to: Secret
        strength: want
  - kind: Component.dapr.io
    references:
      - id: dapr/store
        why: A sidecar connects to each component's store when it starts, and fails if it is down.
        at: spec.metadata[]
        when:
          name: [redisHost, brokers, connectionString, endpoint, endpoints, host, hostname, hosts, natsURL, server, servers, url, vaultAddr]
        by: address
        name: "{value}"
        to: Service
        relation: awaited
        strength: want
