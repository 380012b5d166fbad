group: policy.networking.k8s.io
AdminNetworkPolicy/adminnetworkpolicy:
  spec: {subject: {pods: {podSelector: {matchLabels: {app: web}}}, namespaces: {}}}
  before: {admin-network-policy/namespaces: Deployment/web, admin-network-policy/pods: Deployment/web}
