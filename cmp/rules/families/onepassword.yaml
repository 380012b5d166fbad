version: 1
family: 1Password
source: 1Password/onepassword-operator, config/crd/bases
rules:
  - kind: OnePasswordItem.onepassword.com
    makes:
      - id: onepassword/secret
        why: The operator writes an item to a Secret of the same name.
        at: metadata.name
        kind: Secret
