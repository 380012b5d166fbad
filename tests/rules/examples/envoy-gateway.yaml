group: gateway.envoyproxy.io
EnvoyProxy/envoyproxy:
  spec:
    provider: {kubernetes: {envoyDaemonSet: {container: {env: [{valueFrom: {secretKeyRef: {name: proxy-secret}, configMapKeyRef: {name: proxy-config-map}}}]}, pod: {volumes: [{ephemeral: {volumeClaimTemplate: {spec: {storageClassName: proxy-storage-class}}}}]}}}}
  after:
    envoy-gateway/proxy-config-map: ConfigMap/proxy-config-map
    envoy-gateway/proxy-secret: Secret/proxy-secret
    envoy-gateway/proxy-storage-class: StorageClass/proxy-storage-class
SecurityPolicy/securitypolicy:
  spec: {targetRefs: [{name: policy}], oidc: {clientSecret: {name: material}}}
  after: {envoy-gateway/material: Secret/material}
  before: {envoy-gateway/policy: HTTPRoute.gateway.networking.k8s.io/policy}
