group: networking.istio.io
Gateway/web:
  spec: {selector: {app: ingress}, servers: [{tls: {credentialName: tls}}]}
  after: {istio/gateway-pods: Deployment/mesh/ingress, istio/credential: Secret/mesh/tls}
DestinationRule/reviews:
  spec: {host: reviews}
  after: {istio/destination: Service/reviews}
VirtualService/shop:
  spec:
    gateways: [mesh, demo/web]
    http:
      - route: [{destination: {host: reviews.demo.svc.cluster.local, subset: v1}}, {destination: {host: reviews.example.com}}]
      - delegate: {name: cart}
  after:
    istio/gateway: Gateway/web
    istio/destination: Service/reviews
    istio/delegate: VirtualService/cart
    istio/subset: DestinationRule/reviews
ServiceEntry/payments:
  before: {istio/mesh-settings: Deployment/api}
WasmPlugin.extensions.istio.io/auth:
  spec: {imagePullSecret: registry, targetRefs: [{group: gateway.networking.k8s.io, kind: Gateway, name: waypoint}]}
  after: {istio/pull-secret: Secret/registry}
  before: {istio/policy-target: Gateway.gateway.networking.k8s.io/waypoint}
ProxyConfig/workers:
  before: {istio/injected-settings: Deployment/api}
ProxyConfig/istio-system/defaults:
  before: {istio/mesh-wide-injected-settings: Deployment/api Deployment/mesh/ingress}
PeerAuthentication.security.istio.io/istio-system/strict:
  before: {istio/mesh-wide-settings: Deployment/api Deployment/mesh/ingress}
EnvoyFilter/statistics:
  spec: {configPatches: [{applyTo: BOOTSTRAP}]}
  before: {istio/bootstrap-patch: Deployment/api}
EnvoyFilter/headers: {spec: {configPatches: [{applyTo: HTTP_FILTER}]}}
