group: metallb.io
Service/shop/web: {spec: {type: LoadBalancer}}
Service/shop/internal:
IPAddressPool/pool:
  metadata: {labels: {zone: a}}
  before: {metallb/address: Service/shop/web, metallb/gateway-address: Gateway.gateway.networking.k8s.io/edge}
L2Advertisement/lan:
  spec: {ipAddressPools: [pool]}
  after: {metallb/pool: IPAddressPool/pool}
  before: {metallb/announcement: Service/shop/web}
BGPAdvertisement/wan:
  spec: {ipAddressPoolSelectors: [{matchLabels: {zone: a}}], peers: [router], communities: [quiet]}
  after: {metallb/selected-pool: IPAddressPool/pool, metallb/peer: BGPPeer/router, metallb/community: Community/aliases}
  before: {metallb/announcement: Service/shop/web}
BGPPeer/router:
  spec: {bfdProfile: fast, passwordSecret: {name: bgp}}
  after: {metallb/bfd-profile: BFDProfile/fast, metallb/peer-password: Secret/bgp}
