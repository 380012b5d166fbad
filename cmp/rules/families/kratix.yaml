version: 1
family: Kratix
source: syntasso/kratix, config/crd/bases
installed-by:
  charts: [kratix]
  kinds: ["*.platform.kratix.io"]
rules:
  # Its workflows can install anything.
  - kind: Promise.platform.kratix.io
    scope: Cluster
    opaque: true
    pods: []
    references:
      - id: kratix/required-promise
        why: A Promise is not available until those that it requires are.
        at: spec.requiredPromises[]
        to: Promise.platform.kratix.io
        relation: supports
    makes:
      - id: kratix/request-kind
        why: Kratix creates the CRD that a Promise holds.
        at: spec.api.spec
        name: "{names.kind}.{group}"
        kind: CustomResourceDefinition.apiextensions.k8s.io
