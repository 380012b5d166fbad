version: 1
family: Gafaelfawr
source: lsst-sqre/gafaelfawr, crds and src/gafaelfawr/services/kubernetes.py
installed-by:
  charts: gafaelfawr
rules:
  - kind: GafaelfawrIngress.gafaelfawr.lsst.io
    role: follower
    references:
      - id: gafaelfawr/backend
        why: The Ingress made from it serves errors until its backend is there.
        at: template.spec.rules[].http.paths[].backend.service
        to: Service
        relation: followed
        strength: want
      - id: gafaelfawr/certificate
        why: The Ingress made from it serves a default certificate until its own is there.
        at: template.spec.tls[].secretName
        to: Secret
        strength: hint
  - kind: GafaelfawrServiceToken.gafaelfawr.lsst.io
    makes:
      - id: gafaelfawr/token
        why: The operator writes the token to a Secret of the same name.
        at: metadata.name
        kind: Secret
