version: 1
family: Argo CD
source: argoproj/argo-cd, manifests/crds
installed-by:
  charts: argo-cd
rules:
  - kind: AppProject.argoproj.io
  # A child application can provide anything.
  - kind: [Application.argoproj.io, ApplicationSet.argoproj.io]
    opaque: true
    pods: []
    references:
      # A project lives in Argo CD's namespace, wherever its applications are.
      - id: argo-cd/project
        why: An application is invalid without its project, and cannot be deleted after it.
        at: [spec.project, spec.template.spec.project]
        namespace: "*"
        to: AppProject.argoproj.io
  - kind: ApplicationSet.argoproj.io
    gate: true
    health: It is Healthy once its Applications exist, and Degraded while a generator fails.
    references:
      - id: argo-cd/generator-secret
        why: A generator fails without its credentials.
        at:
          - spec.generators[].**.accessTokenRef.secretName
          - spec.generators[].**.appPasswordRef.secretName
          - spec.generators[].**.appSecretName
          - spec.generators[].**.passwordRef.secretName
          - spec.generators[].**.tokenRef.secretName
        to: Secret
      - id: argo-cd/generator-config-map
        why: A generator fails without its settings.
        at: ["spec.generators[].**.caRef.configMapName", "spec.generators[].**.configMapRef"]
        to: ConfigMap
  - kind: ApplicationSet.argoproj.io
    when: {spec.strategy.type: RollingSync}
    gate: false
    health: It is Progressing until the last step of the rollout has ended.
