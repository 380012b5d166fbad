group: crd.antrea.io
ClusterNetworkPolicy/clusternetworkpolicy:
  spec: {tier: tier}
  before: {antrea/policy: Deployment/web}
  after: {antrea/tier: Tier/tier}
Egress/egress:
  spec: {externalIPPool: egress-pool}
  after: {antrea/egress-pool: ExternalIPPool/egress-pool}
