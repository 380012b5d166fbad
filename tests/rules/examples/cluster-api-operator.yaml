group: operator.cluster.x-k8s.io
CoreProvider/cluster-api:
  defines:
    cluster-api/cluster-kinds: Cluster.cluster.x-k8s.io/edge
    cluster-api/machine-kinds: MachineDeployment.cluster.x-k8s.io/edge
InfrastructureProvider/aws:
  spec: {configSecret: {name: variables}}
  after: {cluster-api/variables: Secret/variables}
  defines: {cluster-api/infrastructure-kinds: AWSCluster.infrastructure.cluster.x-k8s.io/edge}
ControlPlaneProvider/kubeadm:
  defines: {cluster-api/control-plane-kinds: KubeadmControlPlane.controlplane.cluster.x-k8s.io/edge}
BootstrapProvider/kubeadm:
  defines: {cluster-api/bootstrap-kinds: KubeadmConfig.bootstrap.cluster.x-k8s.io/edge}
