version: 1
family: kro
source: kubernetes-sigs/kro, helm/crds
installed-by:
  charts: [kro]
rules:
  - kind: ResourceGraphDefinition.kro.run
    scope: Cluster
    idle: true
    makes:
      - id: kro/instance-kind
        why: kro creates the CRD that a definition's schema describes.
        at: spec.schema
        name: ["{kind}.{group}", "{kind}.kro.run"]
        kind: CustomResourceDefinition.apiextensions.k8s.io
