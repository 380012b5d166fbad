version: 1
family: Cilium
source: cilium/cilium, pkg/k8s/apis/cilium.io/client/crds
installed-by:
  - charts: [cilium]
    kinds: [Cilium*.cilium.io]
  - charts: [tetragon]
    kinds: [PodInfo.cilium.io, TracingPolicy*.cilium.io]
rules:
  - kind: "*.cilium.io"
    scope: Cluster
  - kind:
      - CiliumEndpoint.cilium.io
      - CiliumEnvoyConfig.cilium.io
      - CiliumGatewayClassConfig.cilium.io
      - CiliumLocalRedirectPolicy.cilium.io
      - CiliumNetworkPolicy.cilium.io
      - CiliumNodeConfig.cilium.io
      - PodInfo.cilium.io
      - TracingPolicyNamespaced.cilium.io
    scope: Namespaced
  # Pods get their addresses, and nodes their settings, from these.
  - kind: [CiliumNodeConfig.cilium.io, CiliumPodIPPool.cilium.io]
    opaque: true

  # Cilium's selectors add prefixes and labels of their own, so a policy goes with every pod in reach.
  - kind: [CiliumLocalRedirectPolicy.cilium.io, CiliumNetworkPolicy.cilium.io]
    references:
      - id: cilium/policy
        why: A pod that starts before its policy runs under the wrong rules, or reaches nothing.
        by: namespace
        to: PodSpec
        strength: hint
        reverse: true
  - kind: [CiliumClusterwideNetworkPolicy.cilium.io, CiliumEgressGatewayPolicy.cilium.io]
    references:
      - id: cilium/cluster-policy
        why: A pod that starts before its policy runs under the wrong rules, or reaches nothing.
        by: app
        to: PodSpec
        strength: hint
        reverse: true
  - kind: CiliumPodIPPool.cilium.io
    references:
      - id: cilium/pod-addresses
        why: A pod gets its address from a pool once, when it starts.
        by: app
        to: PodSpec
        strength: hint
        reverse: true
  - kind: [CiliumClusterwideNetworkPolicy.cilium.io, CiliumNetworkPolicy.cilium.io]
    references:
      - id: cilium/cidr-group
        why: A rule matches no address until its group exists.
        at: [spec.**.cidrGroupRef, "specs[].**.cidrGroupRef"]
        to: CiliumCIDRGroup.cilium.io
        relation: supports
        strength: want
      - id: cilium/tls-secret
        why: Inspected connections fail without their certificates.
        at: [spec.**.originatingTLS.secret, spec.**.terminatingTLS.secret]
        to: Secret
        strength: want

  - kind: CiliumLoadBalancerIPPool.cilium.io
    when: {spec.disabled: [null, false]}
    references:
      - id: cilium/address
        why: A LoadBalancer Service is not Healthy until a pool gives it an address.
        by: app
        to: Service
        target-when: &load-balancer {spec.type: LoadBalancer}
        relation: supports
        reverse: true
      - id: cilium/route-address
        why: Cilium gives a Gateway or Ingress the address of a Service that it creates.
        by: app
        to: [Gateway.gateway.networking.k8s.io, Ingress.networking.k8s.io]
        relation: supports
        strength: want
        reverse: true
  - kind:
      - CiliumBGPAdvertisement.cilium.io
      - CiliumBGPPeeringPolicy.cilium.io
      - CiliumL2AnnouncementPolicy.cilium.io
    references:
      - id: cilium/announcement
        why: An address is not reachable until it is announced.
        by: app
        to: Service
        target-when: *load-balancer
        relation: supports
        strength: want
        reverse: true
  - kind: CiliumBGPClusterConfig.cilium.io
    references:
      - id: cilium/peer-config
        why: A peer takes its settings from this resource.
        at: spec.bgpInstances[].peers[].peerConfigRef
        to: CiliumBGPPeerConfig.cilium.io
        relation: supports
  - kind: [CiliumBGPPeerConfig.cilium.io, CiliumBGPPeeringPolicy.cilium.io]
    references:
      - id: cilium/peer-password
        why: A session is not established without its password.
        at: spec.**.authSecretRef
        to: Secret
        strength: want
      - id: cilium/advertisement
        why: A peer is sent the advertisements that it selects.
        at: spec.families[].advertisements
        by: selector
        to: CiliumBGPAdvertisement.cilium.io
        relation: supports
        strength: want
  - kind: [CiliumClusterwideEnvoyConfig.cilium.io, CiliumEnvoyConfig.cilium.io]
    role: follower
    references:
      - id: cilium/envoy-service
        why: A listener serves errors until its Services are there.
        at: ["spec.backendServices[]", "spec.services[]"]
        to: Service
        relation: followed
        strength: want
