version: 1
family: Eclipse Che
source: the OLM bundles of eclipse-che and kubernetes-imagepuller-operator
installed-by:
  - {packages: [codeready-workspaces, devspaces, eclipse-che], charts: eclipse-che, kinds: CheCluster.org.eclipse.che}
  - {packages: kubernetes-imagepuller-operator, kinds: KubernetesImagePuller.che.eclipse.org}
rules:
  - kind: CheCluster.org.eclipse.che
    opaque: true
    pods: []
    references:
      - id: che/secret
        why: Che does not start without the Secrets that it names.
        at:
          - spec.networking.tlsSecretName
          - spec.gitServices.*[].secretName
          - spec.components.cheServer.proxy.credentialsSecretName
          - spec.**.secretKeyRef
        to: Secret
        strength: want
      - id: che/git-authority
        why: Workspaces trust the Git server with this ConfigMap.
        at: spec.devEnvironments.trustedCerts.gitTrustedCertsConfigMapName
        to: ConfigMap
        strength: want
  - kind: KubernetesImagePuller.che.eclipse.org
    references:
      - id: che/pull-secret
        why: Private images are not cached without this Secret.
        at: spec.imagePullSecrets
        to: Secret
        strength: want
