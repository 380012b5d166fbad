version: 1
family: Sealed Secrets
source: bitnami-labs/sealed-secrets, pkg/apis/sealedsecrets/v1alpha1/sealedsecret_expansion.go
rules:
  - kind: SealedSecret.bitnami.com
    makes:
      - id: sealed-secrets/secret
        why: The Secret takes the SealedSecret's name, whatever the template says.
        at: metadata.name
        kind: Secret
