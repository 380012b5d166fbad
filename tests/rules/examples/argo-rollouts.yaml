group: argoproj.io
Rollout/web:
  spec:
    workloadRef: {apiVersion: apps/v1, kind: Deployment, name: web}
    strategy:
      canary:
        stableService: stable
        steps: [{analysis: {templates: [{templateName: errors}, {templateName: latency, clusterScope: true}]}}]
        trafficRouting:
          nginx: {stableIngress: web}
          istio: {virtualService: {name: web}, destinationRule: {name: web}}
          traefik: {weightedTraefikServiceName: web}
          plugins: {argoproj-labs/gatewayAPI: {httpRoute: web}}
  after:
    rollouts/workload: Deployment/web
    rollouts/service: Service/stable
    rollouts/analysis-template: AnalysisTemplate/errors
    rollouts/cluster-analysis-template: ClusterAnalysisTemplate/latency
    rollouts/ingress: Ingress/web
    rollouts/virtual-service: VirtualService.networking.istio.io/web
    rollouts/destination-rule: DestinationRule.networking.istio.io/web
    rollouts/traefik-service: TraefikService.traefik.io/web
    rollouts/http-route: HTTPRoute.gateway.networking.k8s.io/web
AnalysisTemplate/latency:
AnalysisTemplate/errors:
  spec: {args: [{valueFrom: {secretKeyRef: {name: token, key: token}}}]}
  after: {rollouts/analysis-secret: Secret/token}
