version: 1
family: Kong Ingress Controller
source: Kong/charts, charts/kong/crds
installed-by:
  charts: [kong, kong-operator, gateway-operator]
  packages: kong
rules:
  - kind:
      - KongClusterPlugin.configuration.konghq.com
      - KongLicense.configuration.konghq.com
      - KongVault.configuration.konghq.com
    scope: Cluster
  - kind: [KongClusterPlugin.configuration.konghq.com, KongPlugin.configuration.konghq.com]
    references:
      - id: kong/plugin-secret
        why: The webhook refuses a plugin whose settings it cannot read.
        at: [configFrom.secretKeyRef, "configPatches[].valueFrom.secretKeyRef"]
        to: Secret
        strength: want
      - id: kong/plugged-route
        why: A route that comes before its plugins is served without them, or not at all.
        by: namespace
        to:
          - Ingress.networking.k8s.io
          - GRPCRoute.gateway.networking.k8s.io
          - HTTPRoute.gateway.networking.k8s.io
        target-when: {'metadata.annotations["konghq.com/plugins"]': "*"}
        strength: hint
        reverse: true
  - kind:
      - IngressClassParameters.configuration.konghq.com
      - KongConsumerGroup.configuration.konghq.com
      - KongIngress.configuration.konghq.com
      - KongUpstreamPolicy.configuration.konghq.com
  - kind: IngressClassParameters.configuration.konghq.com
    plural: ingressclassparameterses
  - kind: KongConsumer.configuration.konghq.com
    references:
      - id: kong/credentials
        why: The webhook refuses a consumer whose credentials are missing.
        at: credentials[]
        to: Secret
      - id: kong/consumer-group
        why: A consumer joins only the groups that exist.
        at: consumerGroups[]
        to: KongConsumerGroup.configuration.konghq.com
        relation: supports
        strength: want
  - kind: [TCPIngress.configuration.konghq.com, UDPIngress.configuration.konghq.com]
    role: follower
    references:
      - id: kong/backend
        why: A route serves errors until its backend is there.
        at: spec.rules[].backend.serviceName
        to: Service
        relation: followed
