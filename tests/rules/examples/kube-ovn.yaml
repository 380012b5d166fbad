group: kubeovn.io
Subnet/subnet:
  spec: {vpc: parent, namespaces: [main]}
  before: {kube-ovn/named-subnet: Deployment/named-subnet, kube-ovn/subnet: Deployment/named-subnet Deployment/web}
  after: {kube-ovn/parent: Vpc/parent}
Deployment/named-subnet:
  spec: {template: {metadata: {annotations: {ovn.kubernetes.io/logical_switch: main}}, spec: {}}}
