group: dapr.io
Component/component:
  spec: {metadata: [{secretKeyRef: {name: secret}}]}
  after: {dapr/secret: Secret/secret}
  before: {dapr/sidecar: Deployment/sidecar}
Deployment/sidecar:
  spec: {template: {metadata: {annotations: {dapr.io/enabled: "true"}}, spec: {}}}
