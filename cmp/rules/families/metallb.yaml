version: 1
family: MetalLB
source: metallb/metallb, config/crd/bases
installed-by:
  charts: [metallb]
  packages: [metallb-operator]
  kinds: ["*.metallb.io"]
rules:
  - kind:
      - BFDProfile.metallb.io
      - Community.metallb.io
      - ConfigurationState.metallb.io
      - ServiceBGPStatus.metallb.io
      - ServiceL2Status.metallb.io
  - kind: IPAddressPool.metallb.io
    references:
      - id: metallb/address
        why: A LoadBalancer Service is not Healthy until a pool gives it an address.
        by: app
        to: Service
        target-when: &load-balancer {spec.type: LoadBalancer}
        relation: supports
        reverse: true
      - id: metallb/gateway-address
        why: A Gateway or Ingress publishes the address that its controller's Service gets from a pool.
        by: app
        to: [Gateway.gateway.networking.k8s.io, Ingress.networking.k8s.io]
        relation: supports
        strength: want
        reverse: true
  - kind: [BGPAdvertisement.metallb.io, L2Advertisement.metallb.io]
    references:
      - id: metallb/pool
        why: An advertisement announces the addresses of its pools.
        at: spec.ipAddressPools[]
        to: IPAddressPool.metallb.io
        relation: supports
        strength: want
      - id: metallb/selected-pool
        why: An advertisement announces the addresses of its pools.
        at: spec.ipAddressPoolSelectors[]
        by: selector
        to: IPAddressPool.metallb.io
        relation: supports
        strength: want
      - id: metallb/announcement
        why: An address is not reachable until it is announced.
        by: app
        to: Service
        target-when: *load-balancer
        relation: supports
        strength: want
        reverse: true
  - kind: BGPAdvertisement.metallb.io
    references:
      - id: metallb/peer
        why: An advertisement goes to the peers that it names.
        at: spec.peers[]
        to: BGPPeer.metallb.io
        relation: supports
        strength: want
      - id: metallb/community
        why: An advertisement may name a community by an alias that this resource defines.
        at: spec.communities
        by: namespace
        to: Community.metallb.io
        relation: supports
        strength: want
  - kind: BGPPeer.metallb.io
    references:
      - id: metallb/bfd-profile
        why: MetalLB loads no configuration while a peer's profile is missing.
        at: spec.bfdProfile
        to: BFDProfile.metallb.io
        relation: supports
      - id: metallb/peer-password
        why: MetalLB loads no configuration while a peer's password is missing.
        at: spec.passwordSecret
        to: Secret
