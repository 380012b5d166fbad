group: cilium.io
CiliumNetworkPolicy/api:
  spec:
    egress: [{toCIDRSet: [{cidrGroupRef: offices}], toPorts: [{terminatingTLS: {secret: {name: tls}}}]}]
  after: {cilium/cidr-group: CiliumCIDRGroup/offices, cilium/tls-secret: Secret/tls}
  before: {cilium/policy: Deployment/api}
CiliumClusterwideNetworkPolicy/dns:
  before: {cilium/cluster-policy: Deployment/api Deployment/shop/web}
Service/web: {spec: {type: LoadBalancer}}
CiliumLoadBalancerIPPool/pool:
  before: {cilium/address: Service/web, cilium/route-address: Ingress/web}
CiliumLoadBalancerIPPool/retired: {spec: {disabled: true}}
CiliumBGPAdvertisement/services:
  metadata: {labels: {advertise: bgp}}
  before: {cilium/announcement: Service/web}
CiliumBGPClusterConfig/rack:
  spec: {bgpInstances: [{peers: [{peerConfigRef: {name: router}}]}]}
  after: {cilium/peer-config: CiliumBGPPeerConfig/router}
CiliumBGPPeerConfig/router:
  spec: {authSecretRef: bgp, families: [{advertisements: {matchLabels: {advertise: bgp}}}]}
  after: {cilium/peer-password: Secret/kube-system/bgp, cilium/advertisement: CiliumBGPAdvertisement/services}
CiliumEnvoyConfig/split:
  spec: {services: [{name: web, namespace: demo}]}
  after: {cilium/envoy-service: Service/web}
CiliumPodIPPool/pods:
  before: {cilium/pod-addresses: Deployment/api Deployment/shop/web}
