version: 1
family: Cluster API Operator
source: kubernetes-sigs/cluster-api-operator, config/crd/bases and internal/controller
installed-by:
  charts: [cluster-api-operator]
rules:
  # Each installs a controller, with its CRDs and webhooks.
  - kind: "*Provider.operator.cluster.x-k8s.io"
    opaque: true
    pods: []
    references:
      - id: cluster-api/variables
        why: A provider is not installed without its variables.
        at: spec.configSecret
        to: Secret
  - kind: CoreProvider.operator.cluster.x-k8s.io
    makes:
      - id: cluster-api/cluster-kinds
        why: The operator installs the CRDs of clusters with the core provider.
        name: "cluster*.cluster.x-k8s.io"
        kind: &crd CustomResourceDefinition.apiextensions.k8s.io
      - id: cluster-api/machine-kinds
        why: The operator installs the CRDs of machines with the core provider.
        name: "machine*.cluster.x-k8s.io"
        kind: *crd
  - kind: InfrastructureProvider.operator.cluster.x-k8s.io
    makes:
      - id: cluster-api/infrastructure-kinds
        why: The operator installs the CRDs of an infrastructure provider.
        name: "*.infrastructure.cluster.x-k8s.io"
        kind: *crd
  - kind: ControlPlaneProvider.operator.cluster.x-k8s.io
    makes:
      - id: cluster-api/control-plane-kinds
        why: The operator installs the CRDs of a control plane provider.
        name: "*.controlplane.cluster.x-k8s.io"
        kind: *crd
  - kind: BootstrapProvider.operator.cluster.x-k8s.io
    makes:
      - id: cluster-api/bootstrap-kinds
        why: The operator installs the CRDs of a bootstrap provider.
        name: "*.bootstrap.cluster.x-k8s.io"
        kind: *crd
