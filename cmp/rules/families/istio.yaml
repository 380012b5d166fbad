version: 1
family: Istio
source: istio/api, kubernetes/customresourcedefinitions.gen.yaml
installed-by:
  charts: [base, istiod]
  packages: [sailoperator, servicemeshoperator3]
  kinds:
    - "*.extensions.istio.io"
    - "*.networking.istio.io"
    - "*.security.istio.io"
    - "*.telemetry.istio.io"
rules:
  - kind: [WorkloadEntry.networking.istio.io, WorkloadGroup.networking.istio.io]
  # It installs the injector and the gateways.
  - kind: IstioOperator.install.istio.io
    opaque: true
    pods: []

  # Istio accepts its resources in any order, so no dependency here is required.
  - kind:
      - AuthorizationPolicy.security.istio.io
      - PeerAuthentication.security.istio.io
      - RequestAuthentication.security.istio.io
      - ServiceEntry.networking.istio.io
      - Sidecar.networking.istio.io
      - Telemetry.telemetry.istio.io
    references:
      - id: istio/mesh-settings
        why: These configure a pod's proxy, though no pod names them.
        by: namespace
        to: PodSpec
        strength: hint
        reverse: true
      - id: istio/mesh-wide-settings
        why: In Istio's root namespace, these configure every proxy of the mesh.
        when: &root-namespace {metadata.namespace: istio-system}
        by: app
        to: PodSpec
        strength: hint
        reverse: true
  - kind: ProxyConfig.networking.istio.io
    references:
      - id: istio/injected-settings
        why: The injector reads a ProxyConfig once, when it admits a pod.
        by: namespace
        to: PodSpec
        relation: precedes
        strength: hint
        reverse: true
      - id: istio/mesh-wide-injected-settings
        why: In Istio's root namespace, a ProxyConfig is injected into every pod of the mesh.
        when: *root-namespace
        by: app
        to: PodSpec
        relation: precedes
        strength: hint
        reverse: true
  - kind: EnvoyFilter.networking.istio.io
    references:
      - id: istio/bootstrap-patch
        why: A proxy reads its bootstrap configuration once, when it starts.
        when: {"spec.configPatches[].applyTo": BOOTSTRAP}
        by: namespace
        to: PodSpec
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
        why: A policy should be in force by the time that its Gateway serves.
        at: [spec.targetRef, "spec.targetRefs[]"]
        when: {kind: Gateway}
        to: Gateway.gateway.networking.k8s.io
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
        why: A Gateway configures the proxies that it selects.
        at: spec.selector
        by: selector
        namespace: "*"
        to: PodSpec
        relation: followed
        strength: want
  - kind: [DestinationRule.networking.istio.io, VirtualService.networking.istio.io]
    references:
      - id: istio/destination
        why: Requests fail until their destination's Service is there.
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
        why: A VirtualService takes effect on the Gateways that it names.
        at: ["spec.gateways[]", "spec.*[].match[].gateways[]"]
        to: Gateway.networking.istio.io
        relation: supports
        strength: want
      - id: istio/delegate
        why: A VirtualService serves errors until its delegate is there.
        at: spec.http[].delegate
        to: VirtualService.networking.istio.io
        relation: supports
        strength: want
      - id: istio/subset
        why: Requests to a subset fail until a DestinationRule defines it.
        when: {"spec.*[].route[].destination.subset": "*"}
        by: namespace
        to: DestinationRule.networking.istio.io
        relation: supports
        strength: hint

  # Health checks
  - kind: IstioOperator.install.istio.io
    gate: true
    health: It is Progressing until the operator has installed every component.
