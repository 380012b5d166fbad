group: vpcresources.k8s.aws
SecurityGroupPolicy/securitygrouppolicy:
  spec: {podSelector: {matchLabels: {app: web}}}
  before: {eks/security-groups: Deployment/web}
SecurityGroupPolicy/securitygrouppolicy-2:
  spec: {serviceAccountSelector: {}}
  before: {eks/account-security-groups: Deployment/web}
