group: appmesh.k8s.aws
VirtualNode/virtualnode:
  spec: {podSelector: {matchLabels: {app: web}}}
  after: {app-mesh/mesh: Mesh/mesh}
  before: {app-mesh/sidecar: Deployment/web}
GatewayRoute/gatewayroute:
  after: {app-mesh/gateway: VirtualGateway/virtualgateway, app-mesh/mesh: Mesh/mesh}
VirtualGateway/virtualgateway:
  after: {app-mesh/mesh: Mesh/mesh}
VirtualService/virtualservice:
  spec: {provider: {virtualNode: {virtualNodeRef: {name: node}}}}
  after: {app-mesh/mesh: Mesh/mesh, app-mesh/node: VirtualNode/node}
VirtualNode/node:
  after: {app-mesh/mesh: Mesh/mesh}
