group: sriovnetwork.openshift.io
NetworkAttachmentDefinition.k8s.cni.cncf.io/networkattachmentdefinition:
  before: {multus/default-network: Deployment/default-network, multus/networks: Deployment/networks}
Deployment/networks:
  spec: {template: {metadata: {annotations: {k8s.v1.cni.cncf.io/networks: main}}, spec: {}}}
Deployment/default-network:
  spec: {template: {metadata: {annotations: {v1.multus-cni.io/default-network: main}}, spec: {}}}
SriovNetwork/sriovnetwork:
  makes: {multus/attachment: NetworkAttachmentDefinition.k8s.cni.cncf.io/sriovnetwork}
  before: {multus/default-network: Deployment/default-network, multus/networks: Deployment/networks}
