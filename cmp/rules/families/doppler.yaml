version: 1
family: Doppler
source: DopplerHQ/kubernetes-operator, config/crd/bases
installed-by:
  charts: doppler-kubernetes-operator
rules:
  - kind: DopplerSecret.secrets.doppler.com
    references:
      - id: doppler/token
        why: Nothing is fetched without this token.
        at: spec.tokenSecret
        to: Secret
    makes:
      - id: doppler/secret
        why: The operator writes this Secret.
        at: spec.managedSecret
        kind: Secret
