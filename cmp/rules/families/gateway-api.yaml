version: 1
family: Gateway API
source: kubernetes-sigs/gateway-api, config/crd/experimental
# The project has no chart. Envoy Gateway's charts bring its CRDs.
installed-by:
  charts: [gateway-crds-helm, gateway-helm]
rules:
  - kind: [GatewayClass.gateway.networking.k8s.io, XMesh.gateway.networking.x-k8s.io]
    scope: Cluster
  - kind: [Gateway.gateway.networking.k8s.io, GatewayClass.gateway.networking.k8s.io]
    references:
      - id: gateway-api/parameters
        why: A GatewayClass or Gateway is not accepted without its parameters.
        at: [spec.parametersRef, spec.infrastructure.parametersRef]
        typed: true
  - kind: Gateway.gateway.networking.k8s.io
    references:
      - id: gateway-api/class
        why: No controller programs a Gateway, or cleans up after it, without its GatewayClass.
        at: spec.gatewayClassName
        to: GatewayClass.gateway.networking.k8s.io
        relation: followed
    makes:
      - id: gateway-api/istio-service
        why: Istio creates a Service for a Gateway.
        when: {spec.gatewayClassName: istio}
        suffixes: [-istio]
        kind: Service
      - id: gateway-api/cilium-service
        why: Cilium creates a Service for a Gateway.
        when: {spec.gatewayClassName: cilium}
        name: "cilium-gateway-{metadata.name}"
        kind: Service

  - kind:
      - Gateway.gateway.networking.k8s.io
      - ListenerSet.gateway.networking.k8s.io
      - XListenerSet.gateway.networking.x-k8s.io
    role: follower
    references:
      - id: gateway-api/certificate
        why: A listener is Degraded without its certificate.
        at: ["spec.listeners[].tls.certificateRefs[]", spec.tls.backend.clientCertificateRef]
        to: Secret
        typed: true
        relation: followed
      - id: gateway-api/issuer
        why: cert-manager asks this issuer for the listeners' certificates.
        at: metadata.annotations["cert-manager.io/issuer"]
        to: Issuer.cert-manager.io
        relation: followed
      - id: gateway-api/cluster-issuer
        why: cert-manager asks this issuer for the listeners' certificates.
        at: metadata.annotations["cert-manager.io/cluster-issuer"]
        to: ClusterIssuer.cert-manager.io
        relation: followed
    makes:
      - id: gateway-api/issued-certificate
        why: cert-manager issues the certificates of a Gateway that names an issuer.
        at: spec.listeners[].tls.certificateRefs[]
        when: {'$.metadata.annotations["cert-manager.io/issuer"]': "*"}
        kind: Secret
      - id: gateway-api/cluster-issued-certificate
        why: cert-manager issues the certificates of a Gateway that names a cluster issuer.
        at: spec.listeners[].tls.certificateRefs[]
        when: {'$.metadata.annotations["cert-manager.io/cluster-issuer"]': "*"}
        kind: Secret

  # Some controllers give a Gateway no address until a route is attached, so the two may share a wave.
  - kind:
      - "*Route.gateway.networking.k8s.io"
      - ListenerSet.gateway.networking.k8s.io
      - XListenerSet.gateway.networking.x-k8s.io
    role: follower
    references:
      - id: gateway-api/parent
        why: No controller accepts a route or listener until its parent exists.
        at: ["spec.parentRefs[]", spec.parentRef]
        to:
          - Gateway.gateway.networking.k8s.io
          - ListenerSet.gateway.networking.k8s.io
          - XListenerSet.gateway.networking.x-k8s.io
          - Service
        typed: true
        relation: supports
  - kind: "*Route.gateway.networking.k8s.io"
    references:
      - id: gateway-api/backend
        why: A route is Degraded while a backend is missing.
        at: ["spec.rules[].backendRefs[]", "spec.rules[].**.backendRef"]
        to: Service
        typed: true
        relation: followed
      - id: gateway-api/filter
        why: A route is Degraded while a filter is missing.
        at: spec.rules[].**.extensionRef
        typed: true
  - kind: ReferenceGrant.gateway.networking.k8s.io
    references:
      - id: gateway-api/grant
        why: A reference into another namespace is Degraded until it is granted.
        at: spec.from[]
        by: namespace
        to:
          - Gateway.gateway.networking.k8s.io
          - GRPCRoute.gateway.networking.k8s.io
          - HTTPRoute.gateway.networking.k8s.io
          - ListenerSet.gateway.networking.k8s.io
          - TCPRoute.gateway.networking.k8s.io
          - TLSRoute.gateway.networking.k8s.io
          - UDPRoute.gateway.networking.k8s.io
        strength: want
        reverse: true

  - kind: [BackendTLSPolicy.gateway.networking.k8s.io, XBackendTrafficPolicy.gateway.networking.x-k8s.io]
    role: follower
    references:
      - id: gateway-api/policy-target
        why: A policy has no status until its target exists.
        at: spec.targetRefs[]
        to: Service
        typed: true
        relation: followed
  - kind:
      - BackendTLSPolicy.gateway.networking.k8s.io
      - Gateway.gateway.networking.k8s.io
      - XBackend.gateway.networking.x-k8s.io
    references:
      - id: gateway-api/authority
        why: A Gateway or policy is Degraded without the CAs that it trusts.
        at: spec.**.caCertificateRefs[]
        to: [ConfigMap, Secret]
        typed: true

  # Health checks
  - kind: GatewayClass.gateway.networking.k8s.io
    gate: true
    health: It is Progressing until its controller accepts it.
  - kind: Gateway.gateway.networking.k8s.io
    gate: false
    health: It is Degraded without its certificates, and with some controllers Progressing until it has a route.
  - kind: [GRPCRoute.gateway.networking.k8s.io, HTTPRoute.gateway.networking.k8s.io]
    gate: true
    health: It is Progressing until its Gateway accepts it, and Degraded while a backend Service is missing.
  - kind: [BackendTLSPolicy.gateway.networking.k8s.io, XBackendTrafficPolicy.gateway.networking.x-k8s.io]
    gate: false
    health: A policy gets no status until a route uses its Service.
