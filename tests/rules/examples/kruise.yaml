group: apps.kruise.io
SidecarSet/sidecarset:
  spec: {selector: {matchLabels: {app: web}}, imagePullSecrets: [{name: pull-secret}]}
  after: {kruise/pull-secret: Secret/pull-secret}
  before: {kruise/sidecar: Deployment/web}
WorkloadSpread/workloadspread:
  spec: {targetRef: {name: spread}}
  before: {kruise/spread: Deployment/spread}
