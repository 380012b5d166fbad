version: 1
family: Crossplane
source: crossplane/crossplane, cluster/crds
rules:
  # The kinds of providers stay unknown on purpose: that is how a Provider is taken to define them.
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
        relation: supports
      - id: crossplane/image-config
        why: These say where packages are pulled from, and with what credentials.
        by: app
        to: ImageConfig.pkg.crossplane.io
        relation: supports
        strength: want
  - kind: Provider.pkg.crossplane.io
    references:
      - id: crossplane/controller-config
        why: A provider of Crossplane 1 is not Healthy without its controller configuration.
        at: spec.controllerConfigRef
        to: ControllerConfig.pkg.crossplane.io
        relation: supports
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
        why: Crossplane makes the CRDs of a composite and of its claim.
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
