group: policy.open-cluster-management.io
MultiClusterHub.operator.open-cluster-management.io/multiclusterhub:
  spec: {imagePullSecret: pull-secret}
  defines:
    ocm/cluster-kinds:
      ClusterManagementAddOn.addon.open-cluster-management.io/managedclusteraddon
      ManagedCluster.cluster.open-cluster-management.io/managedcluster
      ManagedClusterAddOn.addon.open-cluster-management.io/managedclusteraddon
      ManagedClusterSet.cluster.open-cluster-management.io/bound-set
      ManagedClusterSet.cluster.open-cluster-management.io/first
      ManagedClusterSetBinding.cluster.open-cluster-management.io/managedclustersetbinding
      Placement.cluster.open-cluster-management.io/placement
      Placement.cluster.open-cluster-management.io/registered-placement
    ocm/hub-kinds:
      Channel.apps.open-cluster-management.io/channel
      GitOpsCluster.apps.open-cluster-management.io/gitopscluster PlacementBinding/placementbinding
      Policy/bound-policy Policy/policy Policy/policy-dependency Policy/set-member
      PolicyAutomation/policyautomation PolicySet/first PolicySet/policyset
      Subscription.apps.open-cluster-management.io/subscription
  after: {ocm/pull-secret: Secret/pull-secret}
ClusterManager.operator.open-cluster-management.io/clustermanager:
  defines:
    ocm/cluster-kinds:
      ClusterManagementAddOn.addon.open-cluster-management.io/managedclusteraddon
      ManagedCluster.cluster.open-cluster-management.io/managedcluster
      ManagedClusterAddOn.addon.open-cluster-management.io/managedclusteraddon
      ManagedClusterSet.cluster.open-cluster-management.io/bound-set
      ManagedClusterSet.cluster.open-cluster-management.io/first
      ManagedClusterSetBinding.cluster.open-cluster-management.io/managedclustersetbinding
      Placement.cluster.open-cluster-management.io/placement
      Placement.cluster.open-cluster-management.io/registered-placement
ManagedCluster.cluster.open-cluster-management.io/managedcluster:
  spec: {hubAcceptsClient: true}
  makes: {ocm/cluster-namespace: Namespace/managedcluster}
ManagedClusterSetBinding.cluster.open-cluster-management.io/managedclustersetbinding:
  spec: {clusterSet: bound-set}
  after: {ocm/bound-set: ManagedClusterSet.cluster.open-cluster-management.io/bound-set}
Placement.cluster.open-cluster-management.io/placement:
  after: {ocm/bindings: ManagedClusterSetBinding.cluster.open-cluster-management.io/managedclustersetbinding}
Policy/policy:
  spec: {dependencies: [{name: policy-dependency}]}
  after: {ocm/policy-dependency: Policy/policy-dependency}
PolicySet/policyset:
  spec: {policies: [set-member]}
  after: {ocm/set-member: Policy/set-member}
PlacementBinding/placementbinding:
  placementRef: {name: placement}
  subjects: [{name: bound-policy}]
  before: {ocm/bound-policy: Policy/bound-policy}
  after: {ocm/placement: Placement.cluster.open-cluster-management.io/placement}
PolicyAutomation/policyautomation:
  spec: {automationDef: {secret: automation-secret}}
  after: {ocm/automation-secret: Secret/automation-secret}
Channel.apps.open-cluster-management.io/channel:
  spec: {secretRef: {name: channel-secret}}
  after: {ocm/channel-secret: Secret/channel-secret}
Subscription.apps.open-cluster-management.io/subscription:
  spec: {channel: channel}
  after: {ocm/channel: Channel.apps.open-cluster-management.io/channel}
GitOpsCluster.apps.open-cluster-management.io/gitopscluster:
  spec: {placementRef: {name: registered-placement}}
  after: {ocm/registered-placement: Placement.cluster.open-cluster-management.io/registered-placement}
Placement.cluster.open-cluster-management.io/registered-placement:
  after: {ocm/bindings: ManagedClusterSetBinding.cluster.open-cluster-management.io/managedclustersetbinding}
ManagedClusterAddOn.addon.open-cluster-management.io/managedclusteraddon:
  after: {ocm/add-on: ClusterManagementAddOn.addon.open-cluster-management.io/managedclusteraddon}
