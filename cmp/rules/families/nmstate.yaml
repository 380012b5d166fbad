version: 1
family: NMState
source: nmstate/kubernetes-nmstate, deploy/crds and controllers/operator
installed-by:
  packages: kubernetes-nmstate-operator
rules:
  - kind: NMState.nmstate.io
    scope: Cluster
    opaque: true
    makes:
      - id: nmstate/kinds
        why: The operator defines only NMState, which installs the other CRDs.
        name: NodeNetwork*.nmstate.io
        kind: CustomResourceDefinition.apiextensions.k8s.io
  - kind: NodeNetworkConfigurationPolicy.nmstate.io
    scope: Cluster
    opaque: true
    gate: false
    health: It is Degraded if one node fails, and Suspended if no node matches.
