version: 1
family: Consul
source: hashicorp/consul-k8s, charts/consul and control-plane
installed-by:
  charts: consul
  kinds: "*.consul.hashicorp.com"
rules:
  # They decide which services can reach each other.
  - kind:
      - Mesh.consul.hashicorp.com
      - ProxyDefaults.consul.hashicorp.com
      - ServiceDefaults.consul.hashicorp.com
      - ServiceIntentions.consul.hashicorp.com
      - ServiceResolver.consul.hashicorp.com
      - ServiceRouter.consul.hashicorp.com
      - ServiceSplitter.consul.hashicorp.com
    opaque: true
  - kind: ProxyDefaults.consul.hashicorp.com
    plural: proxydefaults
  - kind: ServiceDefaults.consul.hashicorp.com
    plural: servicedefaults
  - kind: ServiceIntentions.consul.hashicorp.com
    plural: serviceintentions
  - kind:
      - Mesh.consul.hashicorp.com
      - ProxyDefaults.consul.hashicorp.com
      - ServiceDefaults.consul.hashicorp.com
      - ServiceIntentions.consul.hashicorp.com
    references:
      - id: consul/sidecar
        why: A proxy is set up with these, and its first calls are refused without them.
        by: app
        to: PodSpec
        target-when: {'**.annotations["consul.hashicorp.com/connect-inject"]': "true"}
        relation: precedes
        strength: hint
        reverse: true
  - kind:
      - ServiceIntentions.consul.hashicorp.com
      - ServiceRouter.consul.hashicorp.com
      - ServiceSplitter.consul.hashicorp.com
    references:
      - id: consul/protocol
        why: Consul refuses routes by path or weight until the protocol is HTTP, and keeps it so while they exist.
        by: app
        to: [ServiceDefaults.consul.hashicorp.com, ProxyDefaults.consul.hashicorp.com]
        strength: want
  - kind: [ServiceRouter.consul.hashicorp.com, ServiceSplitter.consul.hashicorp.com]
    references:
      - id: consul/subsets
        why: Consul refuses a route to a subset that no resolver defines.
        by: namespace
        to: ServiceResolver.consul.hashicorp.com
        strength: want
