version: 1
family: Vault secrets operator by ricoberger
source: ricoberger/vault-secrets-operator, config/crd/bases and its controller
installed-by:
  charts: vault-secrets-operator
rules:
  - kind: VaultSecret.ricoberger.de
    makes:
      - id: ricoberger/secret
        why: The operator writes a Secret of the same name.
        at: metadata.name
        kind: Secret
