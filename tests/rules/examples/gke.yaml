group: networking.gke.io
BackendConfig.cloud.google.com/backendconfig:
  spec: {iap: {oauthclientCredentials: {secretName: backend-secret}}}
  after: {gke/backend-secret: Secret/backend-secret}
  before: {gke/ingress-settings: Ingress/ingress}
Ingress/ingress:
  metadata: {annotations: {networking.gke.io/managed-certificates: main}}
ManagedCertificate/managedcertificate:
  before: {gke/managed-certificate: Ingress/ingress}
HealthCheckPolicy/healthcheckpolicy:
  before: {gke/gateway-policy: Gateway.gateway.networking.k8s.io/gateway}
GCPBackendPolicy/gcpbackendpolicy:
  spec: {default: {iap: {oauth2ClientSecret: {name: proxy-secret}}}}
  before: {gke/gateway-policy: Gateway.gateway.networking.k8s.io/gateway}
  after: {gke/proxy-secret: Secret/proxy-secret}
FQDNNetworkPolicy/fqdnnetworkpolicy:
  spec: {podSelector: {matchLabels: {app: web}}}
  before: {gke/allowed-hosts: Deployment/web}
ComputeClass.cloud.google.com/computeclass:
  before: {gke/compute-class: Deployment/compute-class}
Deployment/compute-class:
  spec: {template: {spec: {nodeSelector: {cloud.google.com/compute-class: main}}}}
SecretSync.secret-sync.gke.io/secretsync:
  spec: {secretProviderClassName: synced-class}
  makes: {gke/synced-secret: Secret/secretsync}
  after: {gke/synced-class: SecretProviderClass.secrets-store.csi.x-k8s.io/synced-class}
