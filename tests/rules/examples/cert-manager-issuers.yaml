OriginIssuer.cert-manager.k8s.cloudflare.com/edge:
  spec: {auth: {serviceKeyRef: {name: cloudflare, key: key}}}
  after: {external-issuer/credentials: Secret/cloudflare}
Service/step: {spec: {selector: {app: step}}}
StepIssuer.certmanager.step.sm/private:
  spec: {url: "https://step.demo.svc"}
  after: {external-issuer/step-server: Deployment/step}
CertificateRequestPolicy.policy.cert-manager.io/internal:
  before: {approver-policy/certificates: Certificate.cert-manager.io/web}
