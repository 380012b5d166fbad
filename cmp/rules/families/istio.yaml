version: 1
family: Istio
source: istio/api, kubernetes/customresourcedefinitions.gen.yaml
rules:
  - kind: [WorkloadEntry.networking.istio.io, WorkloadGroup.networking.istio.io]
  # It installs the injector and the gateways.
  - kind: IstioOperator.install.istio.io
    opaque: true
    pods: []

  # Istio accepts its objects in any order, so nothing here is a need.
  - kind:
      - AuthorizationPolicy.security.istio.io
      - PeerAuthentication.security.istio.io
      - ProxyConfig.networking.istio.io
      - ServiceEntry.networking.istio.io
      - Sidecar.networking.istio.io
    references:
      - id: istio/mesh-settings
        why: These decide what a pod may reach, though no pod names them.
        by: namespace
        to: PodSpec
        relation: supports
        strength: hint
        reverse: true
  - kind:
      - "*.extensions.istio.io"
      - AuthorizationPolicy.security.istio.io
      - EnvoyFilter.networking.istio.io
      - RequestAuthentication.security.istio.io
      - Telemetry.telemetry.istio.io
    references:
      - id: istio/policy-target
        why: A policy should be in force by the time that its gateway serves.
        at: [spec.targetRef, "spec.targetRefs[]"]
        when: {kind: Gateway}
        to: Gateway.gateway.networking.k8s.io
        relation: supports
        strength: hint
        reverse: true
  - kind: "*.extensions.istio.io"
    references:
      - id: istio/pull-secret
        why: A private module is not pulled without its Secret.
        at: spec.**.imagePullSecret
        to: Secret
        strength: want

  - kind:
      - DestinationRule.networking.istio.io
      - Gateway.networking.istio.io
      - VirtualService.networking.istio.io
    role: follower
  - kind: [DestinationRule.networking.istio.io, Gateway.networking.istio.io, Sidecar.networking.istio.io]
    references:
      - id: istio/credential
        why: TLS fails until the Secret is there, in the namespace of the proxy.
        at: [spec.**.credentialName, "spec.**.credentialNames[]", spec.**.caCertCredentialName]
        namespace: "*"
        to: Secret
        relation: followed
        strength: want
  - kind: Gateway.networking.istio.io
    references:
      - id: istio/gateway-pods
        why: A gateway configures the proxies that it selects.
        at: spec.selector
        by: selector
        namespace: "*"
        to: PodSpec
        relation: followed
        strength: want
  - kind: [DestinationRule.networking.istio.io, VirtualService.networking.istio.io]
    references:
      - id: istio/destination
        why: A route serves errors until its destination is there.
        at:
          - spec.*[].route[].destination.host
          - spec.host
          - spec.http[].mirror.host
          - spec.http[].mirrors[].destination.host
        by: address
        to: Service
        relation: followed
        strength: want
  - kind: VirtualService.networking.istio.io
    references:
      - id: istio/gateway
        why: A route takes effect on the gateways that it names.
        at: ["spec.gateways[]", "spec.*[].match[].gateways[]"]
        to: Gateway.networking.istio.io
        relation: supports
        strength: want
      - id: istio/delegate
        why: A route serves errors until its delegate is there.
        at: spec.http[].delegate
        to: VirtualService.networking.istio.io
        relation: supports
        strength: want
      - id: istio/subset
        why: A route to a subset serves errors until a destination rule defines it.
        when: {"spec.*[].route[].destination.subset": "*"}
        by: namespace
        to: DestinationRule.networking.istio.io
        relation: supports
        strength: hint
