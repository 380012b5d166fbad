version: 1
family: cert-manager
source: cert-manager/cert-manager, deploy/crds
installed-by:
  charts: [cert-manager]
  packages: [cert-manager, openshift-cert-manager-operator]
rules:
  - kind: [Challenge.acme.cert-manager.io, Order.acme.cert-manager.io]
  - kind: [Certificate.cert-manager.io, CertificateRequest.cert-manager.io]
    references:
      - id: cert-manager/issuer
        why: Nothing is signed until the issuer is ready.
        at: spec.issuerRef
        to: [Issuer.cert-manager.io, ClusterIssuer.cert-manager.io]
        typed: true
        relation: awaited
  - kind: Certificate.cert-manager.io
    references:
      - id: cert-manager/keystore-password
        why: A keystore is not written without its password.
        at: spec.keystores.*.passwordSecretRef
        to: Secret
    makes:
      - id: cert-manager/certificate-secret
        why: cert-manager writes the key and the certificate to this Secret.
        at: spec.secretName
        kind: Secret
  - kind: [Issuer.cert-manager.io, ClusterIssuer.cert-manager.io]
    references:
      - id: cert-manager/issuer-secret
        why: An issuer is not ready without its signing key or its credentials.
        at:
          - spec.acme.externalAccountBinding.keySecretRef
          - spec.ca.secretName
          - spec.vault.auth.*.secretRef
          - spec.vault.auth.clientCertificate.secretName
          - spec.vault.auth.tokenSecretRef
          - spec.vault.caBundleSecretRef
          - spec.vault.clientCertSecretRef
          - spec.vault.clientKeySecretRef
          - spec.venafi.*.credentialsRef
          - spec.venafi.cloud.apiTokenSecretRef
          - spec.venafi.tpp.caBundleSecretRef
        to: Secret
      - id: cert-manager/solver-secret
        why: A DNS challenge is not answered without the provider's credentials.
        at: spec.acme.solvers[].dns01.**
        when: {name: "*", key: "*"}
        to: Secret
        strength: want
      - id: cert-manager/account-key
        why: An issuer that may not generate its ACME account key waits for one.
        at: spec.acme.privateKeySecretRef
        when: {$.spec.acme.disableAccountKeyGeneration: true}
        to: Secret
      - id: cert-manager/issuer-account
        why: An issuer logs in with a token of this ServiceAccount.
        at: spec.**.serviceAccountRef
        to: ServiceAccount
        relation: supports
      - id: cert-manager/vault
        why: An issuer is not ready until it can log in to Vault.
        at: spec.vault.server
        by: address
        to: Service
        relation: supports
        strength: want
      - id: cert-manager/webhook-solver
        why: A DNS challenge is not answered until the solver's API server is there.
        at: spec.acme.solvers[].dns01.webhook
        name: "v1alpha1.{groupName}"
        to: APIService.apiregistration.k8s.io
        relation: supports
        strength: want
    makes:
      - id: cert-manager/generated-account-key
        why: cert-manager generates an ACME account's key, unless it may not.
        at: spec.acme.privateKeySecretRef
        when: {$.spec.acme.disableAccountKeyGeneration: [null, false]}
        kind: Secret
  - kind: ClusterIssuer.cert-manager.io
    scope: Cluster

  # Health checks
  - kind: Certificate.cert-manager.io
    gate: true
    health: It is Progressing while it is being issued, and Healthy once its Secret is written.
  - kind: [Issuer.cert-manager.io, ClusterIssuer.cert-manager.io]
    gate: true
    health: It is Healthy once it can sign, and Degraded while its Secret or its server is missing.
