version: 1
family: Secret generator by Mittwald
source: mittwald/kubernetes-secret-generator, deploy/crds and pkg/controller
installed-by:
  charts: kubernetes-secret-generator
rules:
  - kind:
      - BasicAuth.secretgenerator.mittwald.de
      - SSHKeyPair.secretgenerator.mittwald.de
      - StringSecret.secretgenerator.mittwald.de
    makes:
      - id: secret-generator/secret
        why: The controller writes a Secret of the same name.
        at: metadata.name
        kind: Secret
