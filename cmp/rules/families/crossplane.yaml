version: 1
family: Crossplane
source: crossplane/crossplane, cluster/crds
installed-by:
  charts: [crossplane]
  packages: [universal-crossplane]
  kinds:
    - "*.apiextensions.crossplane.io"
    - "*.ops.crossplane.io"
    - "*.pkg.crossplane.io"
    - "*.protection.crossplane.io"
rules:
  - kind:
      - "*.apiextensions.crossplane.io"
      - "*.ops.crossplane.io"
      - "*.pkg.crossplane.io"
      - ClusterUsage.protection.crossplane.io
    scope: Cluster
    pods: []

  - kind: [Configuration.pkg.crossplane.io, Provider.pkg.crossplane.io]
    opaque: true
    makes:
      - id: crossplane/guessed-kinds
        why: A package probably defines the kinds that nothing else does.
        name: "*"
        kind: CustomResourceDefinition.apiextensions.k8s.io
  - kind: [Configuration.pkg.crossplane.io, Function.pkg.crossplane.io, Provider.pkg.crossplane.io]
    references:
      - id: crossplane/pull-secret
        why: A private package is not pulled without its Secret, in Crossplane's namespace.
        at: spec.packagePullSecrets[]
        to: Secret
      - id: crossplane/runtime-config
        why: A package is not Healthy without its runtime configuration.
        at: spec.runtimeConfigRef
        to: DeploymentRuntimeConfig.pkg.crossplane.io
      - id: crossplane/image-config
        why: These say where packages are pulled from, and with what credentials.
        by: app
        to: ImageConfig.pkg.crossplane.io
        strength: want
  - kind: Provider.pkg.crossplane.io
    references:
      - id: crossplane/controller-config
        why: A provider of Crossplane 1 is not Healthy without its controller configuration.
        at: spec.controllerConfigRef
        to: ControllerConfig.pkg.crossplane.io
  - kind: DeploymentRuntimeConfig.pkg.crossplane.io
    references:
      - id: crossplane/runtime-secret
        why: A package's pods do not start without the Secrets that they read.
        at: [spec.**.secretKeyRef, "spec.**.envFrom[].secretRef", "spec.**.volumes[].secret.secretName"]
        to: Secret
        strength: want
  - kind: ImageConfig.pkg.crossplane.io
    references:
      - id: crossplane/registry-secret
        why: A private package is not pulled without its Secret, in Crossplane's namespace.
        at: spec.registry.authentication.pullSecretRef
        to: Secret

  - kind: CompositeResourceDefinition.apiextensions.crossplane.io
    makes:
      - id: crossplane/composite-kind
        why: Crossplane creates the CRDs of a composite and of its claim.
        at: [spec.names, spec.claimNames]
        name: "{kind}.{$.spec.group}"
        kind: CustomResourceDefinition.apiextensions.k8s.io
    references:
      - id: crossplane/compositions
        why: A composite is not ready without a composition, which it seldom names.
        by: app
        to: Composition.apiextensions.crossplane.io
        relation: supports
        strength: hint
  - kind: [Composition.apiextensions.crossplane.io, "*.ops.crossplane.io"]
    references:
      - id: crossplane/function
        why: A pipeline fails until its functions are installed.
        at: spec.**.pipeline[].functionRef
        to: Function.pkg.crossplane.io
        relation: awaited
        strength: want
      - id: crossplane/function-credentials
        why: A step fails without its credentials.
        at: spec.**.pipeline[].credentials[].secretRef
        to: Secret
        strength: want
  - kind: Operation.ops.crossplane.io
    role: job
  - kind: ["*Usage.protection.crossplane.io", Usage.apiextensions.crossplane.io]
    role: follower
    references:
      - id: crossplane/usage
        why: A usage is not ready until both of its ends exist.
        at: [spec.by, spec.of]
        name: "{resourceRef.name}"
        namespace: "{resourceRef.namespace}"
        typed: true
        relation: followed

  # Health checks
  - kind:
      - "*.apiextensions.crossplane.io"
      - "*.ops.crossplane.io"
      - "*.pkg.crossplane.io"
      - "*Usage.protection.crossplane.io"
    gate: false
    health: It stays Progressing unless it reports a condition that the check knows, such as Ready.
  - kind:
      - Composition.apiextensions.crossplane.io
      - EnvironmentConfig.apiextensions.crossplane.io
      - ControllerConfig.pkg.crossplane.io
      - DeploymentRuntimeConfig.pkg.crossplane.io
      - ImageConfig.pkg.crossplane.io
    gate: true
    health: It has no status, and is Healthy once applied.
  - kind: CompositeResourceDefinition.apiextensions.crossplane.io
    gate: true
    health: It is Progressing until Crossplane has established its CRD.
  - kind: [Configuration.pkg.crossplane.io, Function.pkg.crossplane.io]
    gate: true
    health: It is Progressing until its package is installed and healthy.
  - kind: [Configuration.pkg.crossplane.io, Function.pkg.crossplane.io]
    when: {spec.revisionActivationPolicy: Manual}
    gate: false
    health: It is Progressing until someone activates its revision.
  - kind: Provider.pkg.crossplane.io
    gate: false
    health: It is Degraded until its package is installed and its pod is ready.
