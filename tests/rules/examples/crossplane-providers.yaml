Secret/crossplane/cloud:
ProviderConfig.aws.upbound.io/default:
  spec: {credentials: {source: Secret, secretRef: {name: cloud, namespace: crossplane, key: all}}}
  after: {crossplane/provider-credentials: Secret/crossplane/cloud}
ProviderConfig.helm.crossplane.io/default:
Instance.rds.aws.upbound.io/db:
  spec: {forProvider: {}, writeConnectionSecretToRef: {name: login, namespace: shop}}
  after: {crossplane/provider-config: ProviderConfig.aws.upbound.io/default}
  makes: {crossplane/connection-secret: Secret/shop/login}
Bucket.s3.aws.m.upbound.io/shared:
  spec: {forProvider: {}}
  after: {crossplane/provider-config: ClusterProviderConfig.aws.m.upbound.io/default}
Object.kubernetes.m.crossplane.io/shop/team:
  spec: {forProvider: {}, providerConfigRef: {kind: ProviderConfig, name: edge}, writeConnectionSecretToRef: {name: team}}
  after: {crossplane/namespaced-provider-config: ProviderConfig.kubernetes.m.crossplane.io/shop/edge}
  makes: {crossplane/connection-secret: Secret/shop/team}
  never-makes: Secret/demo/team
