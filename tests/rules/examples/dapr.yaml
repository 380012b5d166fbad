group: dapr.io
Component/component:
  spec: {metadata: [{secretKeyRef: {name: secret}, name: redisHost, value: store:6379}]}
  after: {dapr/secret: Secret/secret, dapr/store: Deployment/store}
  before: {dapr/sidecar: Deployment/sidecar}
Deployment/sidecar:
  spec: {template: {metadata: {annotations: {dapr.io/enabled: "true"}}, spec: {}}}
Service/store:
  spec: {selector: {app: store}}
