version: 1
family: Azure Key Vault to Kubernetes
source: SparebankenVest/azure-key-vault-to-kubernetes, crds
installed-by:
  charts: akv2k8s
rules:
  - kind: AzureKeyVaultSecret.spv.no
    references:
      - id: akv2k8s/injected
        why: A container that names the secret in a variable fetches it when it starts.
        when: {spec.output: null}
        by: namespace
        to: PodSpec
        strength: hint
        reverse: true
    makes:
      - id: akv2k8s/secret
        why: The controller writes this Secret.
        at: spec.output.secret
        kind: Secret
      - id: akv2k8s/config-map
        why: The controller writes this ConfigMap.
        at: spec.output.configMap
        kind: ConfigMap
