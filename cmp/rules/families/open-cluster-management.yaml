version: 1
family: Open Cluster Management
source:
  - open-cluster-management-io/api, governance-policy-propagator, config-policy-controller and multicloud-operators-subscription
  - the OLM bundles of stolostron and stolostron-engine
installed-by:
  - packages: [advanced-cluster-management, stolostron]
    kinds: ["*.*.open-cluster-management.io", MultiClusterEngine.multicluster.openshift.io]
  - packages: [multicluster-engine, stolostron-engine]
    kinds:
      - "*.addon.open-cluster-management.io"
      - "*.cluster.open-cluster-management.io"
      - "*.work.open-cluster-management.io"
      - MultiClusterEngine.multicluster.openshift.io
  - charts: cluster-manager
    packages: cluster-manager
    kinds:
      - "*.addon.open-cluster-management.io"
      - "*.cluster.open-cluster-management.io"
      - "*.work.open-cluster-management.io"
      - ClusterManager.operator.open-cluster-management.io
  - {charts: klusterlet, packages: klusterlet, kinds: Klusterlet.operator.open-cluster-management.io}
rules:
  - kind:
      - ClusterManager.operator.open-cluster-management.io
      - Klusterlet.operator.open-cluster-management.io
      - MultiClusterEngine.multicluster.openshift.io
    scope: Cluster
    opaque: true
  - kind: MultiClusterHub.operator.open-cluster-management.io
    opaque: true
    makes:
      - id: ocm/hub-kinds
        why: The hub installs the CRDs of policies and applications.
        name: "*"
        suffixes: [.apps.open-cluster-management.io, .policy.open-cluster-management.io]
        kind: CustomResourceDefinition.apiextensions.k8s.io
  - kind: [MultiClusterEngine.multicluster.openshift.io, MultiClusterHub.operator.open-cluster-management.io]
    references:
      - id: ocm/pull-secret
        why: The components' images are pulled with this Secret.
        at: spec.imagePullSecret
        to: Secret
        strength: want
  - kind:
      - ClusterManager.operator.open-cluster-management.io
      - MultiClusterEngine.multicluster.openshift.io
      - MultiClusterHub.operator.open-cluster-management.io
    makes:
      - id: ocm/cluster-kinds
        why: The cluster manager installs the CRDs of clusters, add-ons and work.
        name: "*"
        suffixes:
          - .cluster.open-cluster-management.io
          - .addon.open-cluster-management.io
          - .work.open-cluster-management.io
        kind: CustomResourceDefinition.apiextensions.k8s.io

  - kind: ManagedClusterSet.cluster.open-cluster-management.io
    scope: Cluster
  - kind: ManagedCluster.cluster.open-cluster-management.io
    scope: Cluster
    makes:
      - id: ocm/cluster-namespace
        why: An accepted cluster gets a namespace of its own name on the hub.
        at: metadata.name
        when: {$.spec.hubAcceptsClient: true}
        kind: Namespace
  - kind: ManagedClusterSetBinding.cluster.open-cluster-management.io
    references:
      - id: ocm/bound-set
        why: A binding gives access to nothing until its set exists.
        at: spec.clusterSet
        to: ManagedClusterSet.cluster.open-cluster-management.io
        relation: supports
        strength: want
  - kind: Placement.cluster.open-cluster-management.io
    references:
      - id: ocm/bindings
        why: A placement picks only from the sets that are bound to its namespace.
        by: namespace
        to: ManagedClusterSetBinding.cluster.open-cluster-management.io
        relation: supports
        strength: want
  - kind: PlacementRule.apps.open-cluster-management.io

  # They make any object, on the hub too.
  - kind:
      - ConfigurationPolicy.policy.open-cluster-management.io
      - OperatorPolicy.policy.open-cluster-management.io
      - Policy.policy.open-cluster-management.io
    opaque: true
    gate: false
    health:
      It is Degraded until every cluster complies, and a Policy is Progressing until it is bound to a
      placement.
    pods: []
  - kind: Policy.policy.open-cluster-management.io
    references:
      - id: ocm/policy-dependency
        why: A policy is pending until those that it depends on comply.
        at: spec.dependencies[]
        to: [Policy.policy.open-cluster-management.io, PolicySet.policy.open-cluster-management.io]
        typed: true
        relation: supports
        strength: want
  - kind: PolicySet.policy.open-cluster-management.io
    references:
      - id: ocm/set-member
        why: A set reports on its policies.
        at: spec.policies[]
        to: Policy.policy.open-cluster-management.io
        relation: followed
        strength: hint
  - kind: PlacementBinding.policy.open-cluster-management.io
    references:
      - id: ocm/placement
        why: A binding sends policies to the clusters that its placement picks.
        at: placementRef
        to: [Placement.cluster.open-cluster-management.io, PlacementRule.apps.open-cluster-management.io]
        typed: true
        relation: supports
        strength: want
      - id: ocm/bound-policy
        why: A binding names its policies, but they are not Healthy without it.
        at: subjects[]
        to: [Policy.policy.open-cluster-management.io, PolicySet.policy.open-cluster-management.io]
        typed: true
        relation: supports
        strength: hint
        reverse: true
  - kind: PolicyAutomation.policy.open-cluster-management.io
    references:
      - id: ocm/automation-secret
        why: The Ansible job is started with these credentials.
        at: spec.automationDef.secret
        to: Secret
        strength: want

  - kind: Channel.apps.open-cluster-management.io
    references:
      - id: ocm/channel-secret
        why: A private channel is not read without its credentials.
        at: spec.secretRef
        to: Secret
        strength: want
  - kind:
      - ManifestWork.work.open-cluster-management.io
      - ManifestWorkReplicaSet.work.open-cluster-management.io
      - Subscription.apps.open-cluster-management.io
    opaque: true
    pods: []
  - kind: Subscription.apps.open-cluster-management.io
    references:
      - id: ocm/channel
        why: A subscription deploys from its channel.
        at: spec.channel
        to: Channel.apps.open-cluster-management.io
        strength: want
  - kind: GitOpsCluster.apps.open-cluster-management.io
    opaque: true
    references:
      - id: ocm/registered-placement
        why: The clusters that this placement picks are registered with Argo CD.
        at: spec.placementRef
        to: Placement.cluster.open-cluster-management.io
        relation: supports
        strength: want

  - kind: ClusterManagementAddOn.addon.open-cluster-management.io
    scope: Cluster
    opaque: true
  - kind: ManagedClusterAddOn.addon.open-cluster-management.io
    opaque: true
    references:
      - id: ocm/add-on
        why: An add-on is installed on a cluster as its definition of the same name says.
        at: metadata.name
        to: ClusterManagementAddOn.addon.open-cluster-management.io
        relation: supports
        strength: want
