version: 1
family: 1Password
source: 1Password/onepassword-operator, config/crd/bases
installed-by:
  charts: [connect]
rules:
  - kind: OnePasswordItem.onepassword.com
    makes:
      - id: onepassword/secret
        why: The operator writes an item to a Secret of the same name.
        at: metadata.name
        kind: Secret

  # Health checks
  - kind: OnePasswordItem.onepassword.com
    gate: true
    health: It is Healthy once its Secret is written, and Degraded while the item cannot be read.
