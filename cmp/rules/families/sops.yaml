version: 1
family: SOPS operator
source: isindir/sops-secrets-operator, config/crd/bases
installed-by:
  charts: [sops-secrets-operator]
rules:
  - kind: SopsSecret.isindir.github.com
    makes:
      - id: sops/secret
        why: The operator decrypts each template into a Secret.
        at: ["spec.secretTemplates[]", "spec.secret_templates[]"]
        kind: Secret
  - kind: SopsSecret.isindir.github.com
    when: {spec.suspend: true}
    gate: false
