version: 1
family: AWS App Mesh
source: aws/aws-app-mesh-controller-for-k8s, config/crd/bases
installed-by:
  charts: appmesh-controller
rules:
  - kind: Mesh.appmesh.k8s.aws
    scope: Cluster
    opaque: true
  - kind:
      - GatewayRoute.appmesh.k8s.aws
      - VirtualGateway.appmesh.k8s.aws
      - VirtualNode.appmesh.k8s.aws
      - VirtualRouter.appmesh.k8s.aws
      - VirtualService.appmesh.k8s.aws
    references:
      - id: app-mesh/mesh
        why: The webhook refuses it until a mesh selects its namespace.
        by: app
        to: Mesh.appmesh.k8s.aws
        relation: precedes
        strength: want
  - kind: [VirtualGateway.appmesh.k8s.aws, VirtualNode.appmesh.k8s.aws]
    references:
      - id: app-mesh/sidecar
        why: A pod gets its proxy only if this selects it when it is created.
        at: spec.podSelector
        by: selector
        to: PodSpec
        relation: precedes
        strength: want
        reverse: true
  - kind: [GatewayRoute.appmesh.k8s.aws, VirtualRouter.appmesh.k8s.aws, VirtualService.appmesh.k8s.aws]
    opaque: true
  - kind: GatewayRoute.appmesh.k8s.aws
    references:
      - id: app-mesh/gateway
        why: The webhook refuses a route until a gateway selects it.
        by: app
        to: VirtualGateway.appmesh.k8s.aws
        relation: precedes
        strength: want
  - kind: [VirtualRouter.appmesh.k8s.aws, VirtualService.appmesh.k8s.aws]
    references:
      - id: app-mesh/node
        why: It is not created in AWS before the nodes that it routes to.
        at: spec.**.virtualNodeRef
        to: VirtualNode.appmesh.k8s.aws
        relation: supports
        strength: want
