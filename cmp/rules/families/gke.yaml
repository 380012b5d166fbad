version: 1
family: Google Kubernetes Engine
source:
  - datreeio/CRDs-catalog, cloud.google.com and networking.gke.io
  - GoogleCloudPlatform/gke-managed-certs, deploy
installed-by:
  platform: GKE
rules:
  - kind: BackendConfig.cloud.google.com
    references:
      - id: gke/backend-secret
        why: The load balancer is not configured without these Secrets.
        at: [spec.iap.oauthclientCredentials.secretName, "spec.cdn.signedUrlKeys[].secretName"]
        to: Secret
        strength: want
  - kind: [BackendConfig.cloud.google.com, FrontendConfig.networking.gke.io]
    references:
      - id: gke/ingress-settings
        why: An Ingress gets no address while settings that it or its Service names are missing.
        by: namespace
        to: Ingress.networking.k8s.io
        strength: hint
        reverse: true
  - kind: ManagedCertificate.networking.gke.io
    role: follower
    gate: false
    health: It is Progressing until Google sees the domain at the Ingress, and Degraded while it does not.
    references:
      - id: gke/managed-certificate
        why: An Ingress is served with the certificates that it names.
        by: namespace
        to: Ingress.networking.k8s.io
        target-when: {'metadata.annotations["networking.gke.io/managed-certificates"]': "*"}
        relation: supports
        strength: hint
        reverse: true
  - kind:
      - GCPBackendPolicy.networking.gke.io
      - GCPGatewayPolicy.networking.gke.io
      - HealthCheckPolicy.networking.gke.io
    references:
      - id: gke/gateway-policy
        why: A Gateway's backends stay unhealthy without their checks and settings.
        by: namespace
        to: Gateway.gateway.networking.k8s.io
        relation: supports
        strength: hint
        reverse: true
  - kind: GCPBackendPolicy.networking.gke.io
    references:
      - id: gke/proxy-secret
        why: Identity-Aware Proxy is not set up without its client's Secret.
        at: spec.default.iap.oauth2ClientSecret
        to: Secret
        strength: want
  - kind: FQDNNetworkPolicy.networking.gke.io
    opaque: true
    references:
      - id: gke/allowed-hosts
        why: A pod may need these hosts as soon as it starts.
        at: spec.podSelector
        by: selector
        to: PodSpec
        relation: precedes
        strength: hint
        reverse: true
  # It provides nodes.
  - kind: ComputeClass.cloud.google.com
    scope: Cluster
    opaque: true
    references:
      - id: gke/compute-class
        why: A pod that selects a class is not scheduled without it.
        by: app
        to: PodSpec
        target-when: {'**.nodeSelector["cloud.google.com/compute-class"]': "*"}
        relation: precedes
        strength: want
        reverse: true
  - kind: SecretSync.secret-sync.gke.io
    references:
      - id: gke/synced-class
        why: The secrets to copy are listed in this class.
        at: spec.secretProviderClassName
        to: SecretProviderClass.secrets-store.csi.x-k8s.io
        relation: supports
    makes:
      - id: gke/synced-secret
        why: The controller writes a Secret of the same name.
        at: metadata.name
        kind: Secret
