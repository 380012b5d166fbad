group: k8s.ovn.org
EgressFirewall/egressfirewall:
  before: {ovn/egress-rules: Deployment/web}
EgressIP/egressip:
  spec: {podSelector: {matchLabels: {app: web}}}
  before: {ovn/egress-address: Deployment/web}
EgressService/egressservice:
  after: {ovn/egress-service: Service/egressservice}
UserDefinedNetwork/userdefinednetwork:
  makes: {ovn/attachment: NetworkAttachmentDefinition.k8s.cni.cncf.io/userdefinednetwork}
  before: {ovn/network: Deployment/web}
