group: traefik.io
IngressRoute/web:
  spec:
    parentRefs: [{name: edge}]
    tls: {secretName: tls, options: {name: modern}, store: {name: default}}
    routes:
      - middlewares: [{name: auth, namespace: edge}]
        services: [{name: web, serversTransport: secure}, {name: split, kind: TraefikService}]
  after:
    traefik/parent: IngressRoute/edge
    traefik/certificate: Secret/tls
    traefik/tls-option: TLSOption/modern
    traefik/tls-store: TLSStore/default
    traefik/middleware: Middleware/edge/auth
    traefik/service: Service/web
    traefik/transport: ServersTransport/secure
    traefik/traefik-service: TraefikService/split
Service/split:
Middleware/edge/auth:
  spec: {basicAuth: {secret: users}}
  after: {traefik/secret: Secret/edge/users}
ServersTransport/secure:
  spec: {rootCAs: [{configMap: ca}]}
  after: {traefik/authority: ConfigMap/ca}
IngressRoute.traefik.containo.us/old:
  spec: {routes: [{services: [{name: web}]}]}
  after: {traefik/service: Service/web}
