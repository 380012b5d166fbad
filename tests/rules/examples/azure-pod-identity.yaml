group: aadpodidentity.k8s.io
AzureIdentity/azureidentity:
  spec: {clientPassword: {name: client-secret}}
  after: {aad/client-secret: Secret/client-secret}
AzureIdentityBinding/azureidentitybinding:
  spec: {azureIdentity: identity}
  before: {aad/bound-pods: Deployment/bound-pods}
  after: {aad/identity: AzureIdentity/identity}
Deployment/bound-pods:
  spec: {template: {metadata: {labels: {aadpodidbinding: main}}, spec: {}}}
AzurePodIdentityException/azurepodidentityexception:
  spec: {podLabels: {app: web}}
  before: {aad/excepted-pods: Deployment/web}
