version: 1
family: Terraform
source: flux-iac/tofu-controller, config/crd/bases; infra.argocd.io is taken to have the same fields
installed-by:
  charts: [tofu-controller]
  kinds: [Terraform.infra.contrib.fluxcd.io]
rules:
  # A stack can provide anything.
  - kind: [Terraform.infra.argocd.io, Terraform.infra.contrib.fluxcd.io]
    opaque: true
    pods: []
    references:
      - id: terraform/depends-on
        why: A stack is not planned until those that it depends on are ready.
        at: spec.dependsOn[]
        to: [Terraform.infra.argocd.io, Terraform.infra.contrib.fluxcd.io]
        relation: awaited
      - id: terraform/variables
        why: A stack is not planned without its variables and backend settings.
        at: ["spec.varsFrom[]", "spec.backendConfigsFrom[]"]
        to: [Secret, ConfigMap]
        typed: true
      - id: terraform/secret
        why: A stack is not planned without the Secrets that it reads.
        at:
          - spec.**.secretKeyRef
          - spec.cliConfigSecretRef
          - spec.fileMappings[].secretRef
          - spec.readInputsFromSecrets[]
          - spec.runnerPodTemplate.**.envFrom[].secretRef
          - spec.runnerPodTemplate.spec.volumes[].secret.secretName
        to: Secret
      - id: terraform/config-map
        why: A stack is not planned without the ConfigMaps that it reads.
        at:
          - spec.**.configMapKeyRef
          - spec.runnerPodTemplate.**.envFrom[].configMapRef
          - spec.runnerPodTemplate.spec.volumes[].configMap
        to: ConfigMap
      - id: terraform/source
        why: A stack is not planned until its source has been fetched.
        at: spec.sourceRef
        to:
          - GitRepository.source.toolkit.fluxcd.io
          - Bucket.source.toolkit.fluxcd.io
          - OCIRepository.source.toolkit.fluxcd.io
        typed: true
        relation: awaited
      - id: terraform/account
        why: The runner's pod is refused while its ServiceAccount is missing.
        at: spec.serviceAccountName
        to: ServiceAccount
        relation: supports
    makes:
      - id: terraform/outputs
        why: The controller writes a stack's outputs to this Secret.
        at: spec.writeOutputsToSecret
        kind: Secret
  - kind: [Terraform.infra.argocd.io, Terraform.infra.contrib.fluxcd.io]
    when: {spec.suspend: true}
    gate: false
  - kind: [Terraform.infra.argocd.io, Terraform.infra.contrib.fluxcd.io]
    when: {spec.planOnly: true}
    gate: false
