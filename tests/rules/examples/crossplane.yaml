group: pkg.crossplane.io
ImageConfig/mirror:
  spec: {registry: {authentication: {pullSecretRef: {name: registry}}}}
  after: {crossplane/registry-secret: Secret/crossplane/registry}
Provider/aws:
  spec: {packagePullSecrets: [{name: registry}], runtimeConfigRef: {name: proxied}, controllerConfigRef: {name: old}}
  after:
    crossplane/pull-secret: Secret/crossplane/registry
    crossplane/runtime-config: DeploymentRuntimeConfig/proxied
    crossplane/controller-config: ControllerConfig/old
    crossplane/image-config: ImageConfig/mirror
  defines: {crossplane/guessed-kinds: ProviderConfig.aws.upbound.io/default}
DeploymentRuntimeConfig/proxied:
  spec: {deploymentTemplate: {spec: {template: {spec: {containers: [{envFrom: [{secretRef: {name: proxy}}]}]}}}}}
  after: {crossplane/runtime-secret: Secret/crossplane/proxy}
Function/render:
  after: {crossplane/image-config: ImageConfig/mirror}
Composition.apiextensions.crossplane.io/stores:
  spec: {pipeline: [{functionRef: {name: render}, credentials: [{secretRef: {name: cloud, namespace: crossplane}}]}]}
  after: {crossplane/function: Function/render, crossplane/function-credentials: Secret/crossplane/cloud}
CompositeResourceDefinition.apiextensions.crossplane.io/xindices.example.com:
  spec: {group: example.com, names: {kind: XIndex, plural: xindices}, claimNames: {kind: Index, plural: indices}}
  after: {crossplane/compositions: Composition.apiextensions.crossplane.io/stores}
  defines: {crossplane/composite-kind: XIndex.example.com/shared Index.example.com/shop}
Usage.protection.crossplane.io/keep:
  spec: {of: {apiVersion: example.com/v1, kind: Index, resourceRef: {name: shop}}}
  after: {crossplane/usage: Index.example.com/shop}
