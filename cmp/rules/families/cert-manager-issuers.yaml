version: 1
family: Issuers and approvers for cert-manager
source:
  - cloudflare/origin-ca-issuer, deploy/crds
  - cert-manager/aws-privateca-issuer, config/crd/bases
  - smallstep/step-issuer, config/crd/bases
  - cert-manager/approver-policy, deploy/crds
installed-by:
  - {charts: origin-ca-issuer, kinds: "*.cert-manager.k8s.cloudflare.com"}
  - {charts: aws-privateca-issuer, kinds: "*.awspca.cert-manager.io"}
  - {charts: step-issuer, kinds: "*.certmanager.step.sm"}
  - {charts: cert-manager-approver-policy, kinds: "*.policy.cert-manager.io"}
rules:
  - kind: ["*.awspca.cert-manager.io", "*.cert-manager.k8s.cloudflare.com", "*.certmanager.step.sm"]
    references:
      - id: external-issuer/credentials
        why: An issuer signs nothing without its credentials.
        at: [spec.auth.*, spec.provisioner.passwordRef, spec.secretRef]
        to: Secret
  - kind:
      - AWSPCAClusterIssuer.awspca.cert-manager.io
      - ClusterOriginIssuer.cert-manager.k8s.cloudflare.com
      - StepClusterIssuer.certmanager.step.sm
    scope: Cluster
  - kind: "*.certmanager.step.sm"
    references:
      - id: external-issuer/step-server
        why: An issuer signs nothing until its certificate authority answers.
        at: spec.url
        by: address
        to: Service
        relation: supports
        strength: want
  - kind: CertificateRequestPolicy.policy.cert-manager.io
    scope: Cluster
    references:
      - id: approver-policy/certificates
        why: A request is left waiting, or denied, unless a policy approves it.
        by: app
        to: [Certificate.cert-manager.io, CertificateRequest.cert-manager.io]
        strength: want
        reverse: true
