version: 1
family: Envoy Gateway
source: envoyproxy/gateway, charts/gateway-helm
installed-by:
  charts: [gateway-helm, gateway-crds-helm, envoy-gateway]
  kinds: ["*.gateway.envoyproxy.io", "*.gateway.networking.k8s.io"]
rules:
  - kind: EnvoyProxy.gateway.envoyproxy.io
    pods: []
    references:
      - id: envoy-gateway/proxy-secret
        why: The pods do not start without the Secrets that they read.
        at:
          - spec.**.secretKeyRef
          - spec.**.envFrom[].secretRef
          - spec.**.imagePullSecrets[]
          - spec.**.secret.secretName
        to: Secret
        strength: want
      - id: envoy-gateway/proxy-config-map
        why: The pods do not start without the ConfigMaps that they read.
        at: [spec.**.configMapKeyRef, "spec.**.envFrom[].configMapRef", "spec.**.volumes[].configMap"]
        to: ConfigMap
        strength: want
      - id: envoy-gateway/proxy-storage-class
        why: The claims are provisioned by their class.
        at: spec.**.storageClassName
        to: StorageClass.storage.k8s.io
        relation: supports
        strength: want
  - kind:
      - BackendTrafficPolicy.gateway.envoyproxy.io
      - ClientTrafficPolicy.gateway.envoyproxy.io
      - EnvoyExtensionPolicy.gateway.envoyproxy.io
      - EnvoyPatchPolicy.gateway.envoyproxy.io
      - SecurityPolicy.gateway.envoyproxy.io
    references:
      - id: envoy-gateway/policy
        why: A route or listener that comes before its policy is served without it.
        at: ["spec.targetRefs[]", spec.targetRef]
        to:
          - HTTPRoute.gateway.networking.k8s.io
          - Gateway.gateway.networking.k8s.io
          - GRPCRoute.gateway.networking.k8s.io
        typed: true
        relation: supports
        strength: hint
        reverse: true
  - kind:
      - Backend.gateway.envoyproxy.io
      - BackendTrafficPolicy.gateway.envoyproxy.io
      - ClientTrafficPolicy.gateway.envoyproxy.io
      - EnvoyExtensionPolicy.gateway.envoyproxy.io
      - HTTPRouteFilter.gateway.envoyproxy.io
      - SecurityPolicy.gateway.envoyproxy.io
    references:
      - id: envoy-gateway/material
        why: Requests fail while a Secret or ConfigMap that this reads is missing.
        at:
          - spec.oidc.clientSecret
          - spec.oidc.clientIDRef
          - spec.basicAuth.users
          - spec.apiKeyAuth.credentialRefs[]
          - spec.**.caCertificateRefs[]
          - spec.**.clientCertificateRef
          - spec.**.valueRef
        to: [Secret, ConfigMap]
        typed: true
        strength: want
