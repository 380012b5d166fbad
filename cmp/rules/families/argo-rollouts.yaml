version: 1
family: Argo Rollouts
source: argoproj/argo-rollouts, manifests/crds and rollout/controller.go
installed-by:
  charts: [argo-rollouts]
rules:
  - kind: Rollout.argoproj.io
    role: workload
    pods: spec.template.spec
    references:
      - id: rollouts/workload
        why: A Rollout takes its pod template from this workload.
        at: spec.workloadRef
        to: [Deployment.apps, ReplicaSet.apps, PodTemplate]
        typed: true
        relation: supports
      - id: rollouts/service
        why: A Rollout is invalid while one of its Services is missing.
        at:
          - spec.strategy.blueGreen.activeService
          - spec.strategy.blueGreen.previewService
          - spec.strategy.canary.canaryService
          - spec.strategy.canary.pingPong.pingService
          - spec.strategy.canary.pingPong.pongService
          - spec.strategy.canary.stableService
          - spec.strategy.canary.trafficRouting.*.rootService
        to: Service
        relation: supports
      - id: rollouts/ingress
        why: A Rollout is invalid while the Ingress that it steers is missing.
        at:
          - spec.strategy.canary.trafficRouting.alb.ingress
          - spec.strategy.canary.trafficRouting.alb.ingresses[]
          - spec.strategy.canary.trafficRouting.nginx.stableIngress
          - spec.strategy.canary.trafficRouting.nginx.stableIngresses[]
        to: Ingress.networking.k8s.io
        relation: supports
      - id: rollouts/virtual-service
        why: A Rollout is invalid while the VirtualService that it steers is missing.
        at:
          - spec.strategy.canary.trafficRouting.istio.virtualService
          - spec.strategy.canary.trafficRouting.istio.virtualServices[]
        to: VirtualService.networking.istio.io
        relation: supports
      - id: rollouts/destination-rule
        why: A Rollout steers traffic by editing these subsets.
        at: spec.strategy.canary.trafficRouting.istio.destinationRule
        to: DestinationRule.networking.istio.io
        relation: supports
      - id: rollouts/traefik-service
        why: A Rollout steers traffic by editing these weights.
        at: spec.strategy.canary.trafficRouting.traefik.weightedTraefikServiceName
        to: [TraefikService.traefik.io, TraefikService.traefik.containo.us]
        relation: supports
      - id: rollouts/http-route
        why: The Gateway API plugin steers traffic by editing this HTTPRoute.
        at:
          - spec.strategy.canary.trafficRouting.plugins["argoproj-labs/gatewayAPI"].httpRoute
          - spec.strategy.canary.trafficRouting.plugins["argoproj-labs/gatewayAPI"].httpRoutes[]
        to: HTTPRoute.gateway.networking.k8s.io
        relation: supports
  - kind:
      - AnalysisTemplate.argoproj.io
      - ClusterAnalysisTemplate.argoproj.io
      - Experiment.argoproj.io
      - Rollout.argoproj.io
    references:
      - id: rollouts/analysis-template
        why: An analysis is invalid while its template is missing.
        at: &analyses ["spec.**.templates[]", "spec.**.analyses[]"]
        when: {templateName: "*", clusterScope: [null, false]}
        name: "{templateName}"
        to: AnalysisTemplate.argoproj.io
      - id: rollouts/cluster-analysis-template
        why: An analysis is invalid while its template is missing.
        at: *analyses
        when: {templateName: "*", clusterScope: true}
        name: "{templateName}"
        to: ClusterAnalysisTemplate.argoproj.io
  - kind: [AnalysisRun.argoproj.io, AnalysisTemplate.argoproj.io]
    references:
      - id: rollouts/analysis-secret
        why: A measurement fails without its credentials.
        at: ["spec.args[].valueFrom.secretKeyRef", "spec.metrics[].provider.datadog.secretRef"]
        to: Secret
        strength: want
  - kind: [AnalysisTemplate.argoproj.io, ClusterAnalysisTemplate.argoproj.io]
    idle: true
  - kind: ClusterAnalysisTemplate.argoproj.io
    scope: Cluster
    pods: []
  - kind: [AnalysisRun.argoproj.io, Experiment.argoproj.io]
    role: job

  # Health checks
  - kind: Rollout.argoproj.io
    gate: false
    health: It is Suspended at every pause of an update.
  - kind: [AnalysisRun.argoproj.io, Experiment.argoproj.io]
    gate: false
    health: It is Progressing for as long as it measures, which may have no end.
