group: dapr.io
Component/component:
  spec: {metadata: [{secretKeyRef: {name: secret}, name: redisHost, value: store:6379}]}
  after: {dapr/secret: Secret/secret, dapr/store: Deployment/store}
  before: {dapr/sidecar: Deployment/sidecar}
Deployment/sidecar:
  spec: {template: {metadata: {annotations: {dapr.io/enabled: "true"}}, spec: {}}}
Configuration/daprsystem:
  before: {dapr/control-plane: Deployment/control-plane, dapr/sidecar: Deployment/sidecar}
Deployment/control-plane:
  spec: {template: {metadata: {labels: {app.kubernetes.io/part-of: dapr}}, spec: {}}}
Service/store:
  spec: {selector: {app: store}}
