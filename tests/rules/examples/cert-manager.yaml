group: cert-manager.io
ClusterIssuer/self: {spec: {selfSigned: {}}}
Certificate/root:
  spec:
    secretName: root-tls
    issuerRef: {name: self, kind: ClusterIssuer, group: cert-manager.io}
    keystores: {jks: {passwordSecretRef: {name: jks, key: password}}}
  after: {cert-manager/issuer: ClusterIssuer/self, cert-manager/keystore-password: Secret/jks}
  makes: {cert-manager/certificate-secret: Secret/root-tls}
# Neither a namesake of another kind nor one in another namespace is meant.
Issuer/self:
Issuer/other/private:
Issuer/private:
  spec: {ca: {secretName: root-tls}}
  after: {cert-manager/issuer-secret: Certificate/root}
Certificate/web:
  spec: {issuerRef: {name: private}}
  after: {cert-manager/issuer: Issuer/private}
Secret/certs/account: {data: {tls.key: a2V5}}
ClusterIssuer/acme:
  spec:
    acme:
      disableAccountKeyGeneration: true
      privateKeySecretRef: {name: account}
      solvers: [{dns01: {cloudflare: {apiTokenSecretRef: {name: dns, key: token}}}}]
  after: {cert-manager/account-key: Secret/certs/account, cert-manager/solver-secret: Secret/certs/dns}
Issuer/certs/generates-its-key: {spec: {acme: {privateKeySecretRef: {name: account}}}}
Service/vault: {spec: {selector: {app: vault}}}
Issuer/vault:
  spec: {vault: {server: "http://vault:8200", auth: {kubernetes: {serviceAccountRef: {name: login}}}}}
  after: {cert-manager/vault: Deployment/vault, cert-manager/issuer-account: ServiceAccount/login}
Issuer/new-account:
  spec: {acme: {privateKeySecretRef: {name: generated}}}
  makes: {cert-manager/generated-account-key: Secret/generated}
ClusterIssuer/registrar:
  spec: {acme: {solvers: [{dns01: {webhook: {groupName: acme.example.com}}}]}}
  after: {cert-manager/webhook-solver: APIService/v1alpha1.acme.example.com}
