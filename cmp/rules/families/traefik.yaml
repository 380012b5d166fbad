version: 1
family: Traefik
source: traefik/traefik-helm-chart, traefik/crds
installed-by:
  charts: [traefik, traefik-crds]
  kinds: ["*.traefik.containo.us", "*.traefik.io"]
rules:
  # Traefik 2 served the same kinds from traefik.containo.us.
  - kind: ["*.traefik.io", "*.traefik.containo.us"]
    references:
      - id: traefik/service
        why: An IngressRoute serves errors until its backend is there.
        at: &backends
          - spec.errors.service
          - spec.failover.fallback
          - spec.failover.service
          - spec.highestRandomWeight.services[]
          - spec.mirroring
          - spec.mirroring.mirrors[]
          - spec.routes[].services[]
          - spec.weighted.services[]
        when: {kind: [null, Service]}
        to: Service
        relation: followed
      - id: traefik/traefik-service
        why: An IngressRoute serves errors until its backend is there.
        at: *backends
        when: {kind: TraefikService}
        to: [TraefikService.traefik.io, TraefikService.traefik.containo.us]
        relation: supports
      - id: traefik/middleware
        why: Traefik drops an IngressRoute whose middleware is missing.
        at: spec.**.middlewares[]
        to:
          - Middleware.traefik.io
          - MiddlewareTCP.traefik.io
          - Middleware.traefik.containo.us
          - MiddlewareTCP.traefik.containo.us
        relation: supports
      - id: traefik/transport
        why: A backend is reached through its transport.
        at: spec.**.serversTransport
        to:
          - ServersTransport.traefik.io
          - ServersTransportTCP.traefik.io
          - ServersTransport.traefik.containo.us
        relation: supports
      - id: traefik/tls-option
        why: Traefik drops an IngressRoute whose TLS options are missing.
        at: spec.tls.options
        to: [TLSOption.traefik.io, TLSOption.traefik.containo.us]
        relation: supports
      - id: traefik/tls-store
        why: An IngressRoute takes its default certificate from its store.
        at: spec.tls.store
        to: [TLSStore.traefik.io, TLSStore.traefik.containo.us]
        relation: supports
        strength: want
      - id: traefik/parent
        why: A child IngressRoute is reached only through its parent.
        at: spec.parentRefs[]
        to: IngressRoute.traefik.io
        relation: supports
        strength: want
      - id: traefik/certificate
        why: Traefik serves a default certificate until this one is there.
        at: ["spec.certificates[].secretName", spec.defaultCertificate.secretName, spec.tls.secretName]
        to: Secret
        relation: followed
        strength: hint
      - id: traefik/secret
        why: A middleware, transport or TLS option does not work without its Secrets.
        at:
          - spec.**.caSecret
          - spec.**.certSecret
          - spec.**.certificatesSecrets[]
          - spec.**.rootCAs[].secret
          - spec.**.rootCAsSecrets[]
          - spec.basicAuth.secret
          - spec.clientAuth.secretNames[]
          - spec.digestAuth.secret
          - spec.rateLimit.redis.secret
        to: Secret
      - id: traefik/authority
        why: A transport trusts its backend by this certificate.
        at: spec.**.rootCAs[].configMap
        to: ConfigMap
  - kind:
      - IngressRoute*.traefik.containo.us
      - IngressRoute*.traefik.io
      - TraefikService.traefik.containo.us
      - TraefikService.traefik.io
    role: follower
