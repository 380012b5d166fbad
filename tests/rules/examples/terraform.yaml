group: infra.contrib.fluxcd.io
Terraform/network:
  spec: {writeOutputsToSecret: {name: network-outputs}, sourceRef: {kind: GitRepository, name: infra, namespace: flux}}
  after: {terraform/source: GitRepository.source.toolkit.fluxcd.io/flux/infra}
  makes: {terraform/outputs: Secret/network-outputs}
Terraform/database:
  spec:
    serviceAccountName: runner
    dependsOn: [{name: network}]
    varsFrom: [{kind: Secret, name: network-outputs}, {kind: ConfigMap, name: sizes}]
    runnerPodTemplate: {spec: {envFrom: [{secretRef: {name: cloud}}, {configMapRef: {name: proxy}}]}}
  after:
    terraform/account: ServiceAccount/runner
    terraform/depends-on: Terraform/network
    terraform/variables: Terraform/network ConfigMap/sizes
    terraform/secret: Secret/cloud
    terraform/config-map: ConfigMap/proxy
Terraform.infra.argocd.io/dns:
  spec: {dependsOn: [{name: zone, namespace: ops}]}
  after: {terraform/depends-on: Terraform.infra.argocd.io/ops/zone}
