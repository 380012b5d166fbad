version: 1
family: Crossplane providers
source:
  - crossplane/crossplane-runtime, the managed reconciler
  - crossplane-contrib/provider-kubernetes, package/crds
rules:
  # A managed resource is known by its `forProvider`. It can provide anything, and names other resources
  # in ways that each provider defines.
  - kind: ["*.*.crossplane.io", "*.*.upbound.io"]
    when: {spec.forProvider: "*"}
    scope: Cluster
    partial: true
    opaque: true
    pods: []
    gate: true
    health: It is Progressing until it is ready, and Degraded while its provider cannot connect or create it.
    references:
      - id: crossplane/provider-config
        why: A managed resource is neither created nor deleted without its provider's configuration.
        when: {spec.providerConfigRef.kind: [null, ClusterProviderConfig]}
        name: ["{spec.providerConfigRef.name}", default]
        to: [ClusterProviderConfig.^, ProviderConfig.^]
      - id: crossplane/namespaced-provider-config
        why: A managed resource is neither created nor deleted without its provider's configuration.
        at: spec.providerConfigRef
        when: {kind: ProviderConfig}
        to: ProviderConfig.^
    makes:
      - id: crossplane/connection-secret
        why: The provider writes a managed resource's connection details to this Secret.
        at: spec.writeConnectionSecretToRef
        kind: Secret
  - kind: ["*ProviderConfig.*.crossplane.io", "*ProviderConfig.*.upbound.io"]
    scope: Cluster
    partial: true
    pods: []
    gate: true
    health: It has no conditions, and is Healthy once applied.
    references:
      - id: crossplane/provider-credentials
        why: A provider cannot connect without its credentials.
        at: [spec.**.secretRef, spec.credentials.connectionSecretRef]
        to: Secret
  - kind: ["*.*.crossplane.io", "*.*.upbound.io"]
    when: {spec.forProvider: "*", 'metadata.annotations["crossplane.io/paused"]': "true"}
    gate: false
    health: A paused resource is not Synced, and so Degraded.
  - kind: ["*.*.crossplane.io", "*.*.upbound.io"]
    when: {spec.forProvider.**.matchLabels: "*", spec.forProvider: "*"}
    gate: false
    health: It is Degraded until the resource that it selects is ready, and the selector does not say its kind.
  - kind: ["*.*.m.crossplane.io", "*.*.m.upbound.io"]
    when: {spec.forProvider: "*"}
    scope: Namespaced
  - kind: [ProviderConfig.*.m.crossplane.io, ProviderConfig.*.m.upbound.io]
    scope: Namespaced
