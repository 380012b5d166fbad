ServiceDefaults.consul.hashicorp.com/servicedefaults:
  before: {consul/sidecar: Deployment/sidecar}
Deployment/sidecar:
  spec: {template: {metadata: {annotations: {consul.hashicorp.com/connect-inject: "true"}}, spec: {}}}
ServiceRouter.consul.hashicorp.com/servicerouter:
  after:
    consul/protocol: ServiceDefaults.consul.hashicorp.com/servicedefaults
    consul/subsets: ServiceResolver.consul.hashicorp.com/serviceresolver
