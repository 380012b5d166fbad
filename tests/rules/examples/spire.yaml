group: spire.spiffe.io
ClusterSPIFFEID/clusterspiffeid:
  spec: {podSelector: {matchLabels: {app: web}}}
  before: {spire/identity: Deployment/web}
