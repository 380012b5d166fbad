version: 1
family: Infisical
source: Infisical/kubernetes-operator, config/crd/bases
installed-by:
  charts: secrets-operator
rules:
  - kind: [InfisicalDynamicSecret.secrets.infisical.com, InfisicalSecret.secrets.infisical.com]
    references:
      - id: infisical/credentials
        why: Nothing is fetched without these credentials.
        at:
          - spec.authentication.*.credentialsRef
          - spec.authentication.serviceToken.serviceTokenSecretReference
          - spec.tls.caRef
        name: "{secretName}"
        namespace: "{secretNamespace}"
        to: Secret
      - id: infisical/account
        why: The operator logs in with a token of this ServiceAccount.
        at: spec.authentication.kubernetesAuth.serviceAccountRef
        to: ServiceAccount
        relation: supports
    makes:
      - id: infisical/secret
        why: The operator writes these Secrets.
        at: [spec.managedSecretReference, "spec.managedKubeSecretReferences[]"]
        name: "{secretName}"
        namespace: "{secretNamespace}"
        kind: Secret
  - kind: InfisicalSecret.secrets.infisical.com
    makes:
      - id: infisical/config-map
        why: The operator writes these ConfigMaps.
        at: spec.managedKubeConfigMapReferences[]
        name: "{configMapName}"
        namespace: "{configMapNamespace}"
        kind: ConfigMap
