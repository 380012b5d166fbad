group: argoproj.io
Application/shop/web:
  spec: {project: team}
  after: {argo-cd/project: AppProject/team}
ApplicationSet/previews:
  spec:
    template: {spec: {project: team}}
    generators:
      - matrix:
          generators:
            - pullRequest: {github: {tokenRef: {secretName: github, key: token}}}
            - plugin: {configMapRef: {name: plugin}}
  after: {argo-cd/project: AppProject/team, argo-cd/generator-secret: Secret/github, argo-cd/generator-config-map: ConfigMap/plugin}
