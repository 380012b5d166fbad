group: gateway.networking.k8s.io
GatewayClass/public:
  spec: {parametersRef: {group: gateway.envoyproxy.io, kind: EnvoyProxy, name: proxy, namespace: edge}}
  after: {gateway-api/parameters: EnvoyProxy.gateway.envoyproxy.io/edge/proxy}
Gateway/edge/web:
  spec: {gatewayClassName: public, listeners: [{tls: {certificateRefs: [{name: tls}]}}]}
  after: {gateway-api/class: GatewayClass/public, gateway-api/certificate: Secret/edge/tls}
Gateway/issued:
  metadata: {annotations: {cert-manager.io/issuer: ca}}
  spec: {listeners: [{tls: {certificateRefs: [{kind: Secret, name: issued}]}}]}
  after: {gateway-api/issuer: Issuer.cert-manager.io/ca}
  makes: {gateway-api/issued-certificate: Secret/issued}
ListenerSet/more:
  metadata: {annotations: {cert-manager.io/cluster-issuer: acme}}
  spec: {parentRef: {name: issued}, listeners: [{tls: {certificateRefs: [{name: more}]}}]}
  after: {gateway-api/parent: Gateway/issued, gateway-api/cluster-issuer: ClusterIssuer.cert-manager.io/acme}
  makes: {gateway-api/cluster-issued-certificate: Secret/more}
HTTPRoute/shop/web:
  spec:
    parentRefs: [{name: web, namespace: edge}]
    rules:
      - backendRefs: [{name: api, namespace: demo}]
        filters:
          - requestMirror: {backendRef: {name: shadow}}
          - extensionRef: {group: traefik.io, kind: Middleware, name: auth}
  after:
    gateway-api/parent: Gateway/edge/web
    gateway-api/backend: Service/api Service/shop/shadow
    gateway-api/filter: Middleware.traefik.io/shop/auth
ReferenceGrant/shop:
  spec: {from: [{group: gateway.networking.k8s.io, kind: HTTPRoute, namespace: shop}]}
  before: {gateway-api/grant: HTTPRoute/shop/web}
BackendTLSPolicy/api:
  spec:
    targetRefs: [{group: "", kind: Service, name: api}]
    validation: {caCertificateRefs: [{group: "", kind: ConfigMap, name: ca}]}
  after: {gateway-api/policy-target: Service/api, gateway-api/authority: ConfigMap/ca}
Gateway/own/mesh:
  spec: {gatewayClassName: istio}
  makes: {gateway-api/istio-service: Service/own/mesh-istio}
Gateway/own/kernel:
  spec: {gatewayClassName: cilium}
  makes: {gateway-api/cilium-service: Service/own/cilium-gateway-kernel}
