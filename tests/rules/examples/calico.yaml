group: crd.projectcalico.org
NetworkPolicy.crd.projectcalico.org/networkpolicy:
  spec: {tier: tier}
  before: {calico/policy: Deployment/pool Deployment/web}
  after: {calico/tier: Tier/tier}
IPPool/ippool:
  before: {calico/pool: Deployment/pool}
Deployment/pool:
  spec: {template: {metadata: {annotations: {cni.projectcalico.org/ipv4pools: main}}, spec: {}}}
BGPPeer/bgppeer:
  spec: {password: {secretKeyRef: {name: peer-password}}}
  after: {calico/peer-password: Secret/peer-password}
Installation.operator.tigera.io/installation:
  spec: {imagePullSecrets: [{name: pull-secret}]}
  after: {calico/pull-secret: Secret/pull-secret}
