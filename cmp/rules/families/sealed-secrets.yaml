version: 1
family: Sealed Secrets
source: bitnami-labs/sealed-secrets, pkg/apis/sealedsecrets/v1alpha1/sealedsecret_expansion.go
installed-by:
  charts: [sealed-secrets]
rules:
  - kind: SealedSecret.bitnami.com
    makes:
      - id: sealed-secrets/secret
        why: The Secret takes the SealedSecret's name, whatever the template says.
        at: metadata.name
        kind: Secret

  # Health checks
  - kind: SealedSecret.bitnami.com
    gate: true
    health: It is Healthy once it is unsealed, and Degraded if the controller has no key for it.
