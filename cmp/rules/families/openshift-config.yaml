version: 1
family: OpenShift cluster settings
source: openshift/api, config/v1, operator/v1, imageregistry/v1, helm/v1beta1 and monitoring/v1
rules:
  # They change what every pod may pull, trust, reach or log in to.
  - kind:
      - APIServer.config.openshift.io
      - Authentication.config.openshift.io
      - Build.config.openshift.io
      - ClusterImagePolicy.config.openshift.io
      - ClusterVersion.config.openshift.io
      - DNS.config.openshift.io
      - FeatureGate.config.openshift.io
      - Image.config.openshift.io
      - ImageContentPolicy.config.openshift.io
      - ImageDigestMirrorSet.config.openshift.io
      - ImageTagMirrorSet.config.openshift.io
      - Infrastructure.config.openshift.io
      - Ingress.config.openshift.io
      - Network.config.openshift.io
      - Node.config.openshift.io
      - OAuth.config.openshift.io
      - OperatorHub.config.openshift.io
      - Project.config.openshift.io
      - Proxy.config.openshift.io
      - Scheduler.config.openshift.io
    scope: Cluster
    opaque: true
  - kind: Console.config.openshift.io
    scope: Cluster
  - kind: ImagePolicy.config.openshift.io
    references:
      - id: openshift/image-policy
        why: Signatures are checked as a pod's images are pulled.
        by: namespace
        to: PodSpec
        relation: precedes
        strength: hint
        reverse: true
  - kind:
      - APIServer.config.openshift.io
      - Authentication.config.openshift.io
      - Ingress.config.openshift.io
      - OAuth.config.openshift.io
    references:
      - id: openshift/config-secret
        why: A cluster operator is Degraded while a Secret that its settings name is missing.
        at:
          - spec.servingCerts.namedCertificates[].servingCertificate
          - spec.componentRoutes[].servingCertKeyPairSecret
          - spec.identityProviders[].*.bindPassword
          - spec.identityProviders[].*.clientSecret
          - spec.identityProviders[].*.tlsClientCert
          - spec.identityProviders[].*.tlsClientKey
          - spec.identityProviders[].htpasswd.fileData
          - spec.oidcProviders[].oidcClients[].clientSecret
          - spec.templates.*
          - spec.webhookTokenAuthenticator.kubeConfig
        namespace: openshift-config
        to: Secret
        strength: want
  - kind:
      - APIServer.config.openshift.io
      - Authentication.config.openshift.io
      - Build.config.openshift.io
      - Image.config.openshift.io
      - OAuth.config.openshift.io
      - Proxy.config.openshift.io
    references:
      - id: openshift/config-authority
        why: A cluster operator is Degraded while a CA bundle that its settings name is missing.
        at:
          - spec.trustedCA
          - spec.additionalTrustedCA
          - spec.clientCA
          - spec.identityProviders[].*.ca
          - spec.oidcProviders[].issuer.issuerCertificateAuthority
        namespace: openshift-config
        to: ConfigMap
        strength: want
  - kind: Project.config.openshift.io
    references:
      - id: openshift/project-template
        why: No project can be requested while its template is missing.
        at: spec.projectRequestTemplate
        namespace: openshift-config
        to: Template.template.openshift.io
        strength: want

  - kind:
      - ClusterCSIDriver.operator.openshift.io
      - Config.imageregistry.operator.openshift.io
      - Config.samples.operator.openshift.io
      - DNS.operator.openshift.io
      - ImageContentSourcePolicy.operator.openshift.io
      - Network.operator.openshift.io
      - Storage.operator.openshift.io
    scope: Cluster
    opaque: true
  - kind: [Console.operator.openshift.io, ImagePruner.imageregistry.operator.openshift.io]
    scope: Cluster
  - kind: Console.operator.openshift.io
    references:
      - id: openshift/enabled-plugin
        why: The console loads only the listed plugins that exist.
        at: spec.plugins[]
        to: ConsolePlugin.console.openshift.io
        relation: supports
        strength: hint
  - kind: Config.imageregistry.operator.openshift.io
    references:
      - id: openshift/registry-claim
        why: The registry's pods are not scheduled without their claim.
        at: spec.storage.pvc.claim
        namespace: openshift-image-registry
        to: PersistentVolumeClaim
        relation: supports
        strength: want
      - id: openshift/registry-certificate
        why: A route of the registry is not made without its certificate.
        at: spec.routes[].secretName
        namespace: openshift-image-registry
        to: Secret
        strength: want
  - kind: IngressController.operator.openshift.io
    opaque: true
    gate: false
    health: It is Degraded whenever the operator says so, as it may while routers, load balancer and DNS come up.
    references:
      - id: openshift/router-certificate
        why: The routers do not start without their default certificate.
        at: spec.defaultCertificate
        namespace: openshift-ingress
        to: Secret
        strength: want
      - id: openshift/router-config-map
        why: The routers do not start without their client CA and error pages.
        at: [spec.clientTLS.clientCA, spec.httpErrorCodePages]
        namespace: openshift-config
        to: ConfigMap
        strength: want

  - kind: HelmChartRepository.helm.openshift.io
    scope: Cluster
    references:
      - id: openshift/chart-repository-authority
        why: The console lists no charts until it trusts the repository.
        at: spec.connectionConfig.ca
        namespace: openshift-config
        to: ConfigMap
        strength: want
  - kind: ProjectHelmChartRepository.helm.openshift.io
    references:
      - id: openshift/chart-repository-login
        why: The console lists no charts without the repository's credentials.
        at: [spec.connectionConfig.basicAuthConfig, spec.connectionConfig.tlsClientConfig]
        to: Secret
        strength: want
  - kind: [AlertRelabelConfig.monitoring.openshift.io, AlertingRule.monitoring.openshift.io]
    role: follower
