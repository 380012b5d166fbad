group: org.eclipse.che
CheCluster/checluster:
  spec:
    networking: {tlsSecretName: secret}
    devEnvironments: {trustedCerts: {gitTrustedCertsConfigMapName: git-authority}}
  after: {che/git-authority: ConfigMap/git-authority, che/secret: Secret/secret}
KubernetesImagePuller.che.eclipse.org/kubernetesimagepuller:
  spec: {imagePullSecrets: pull-secret}
  after: {che/pull-secret: Secret/pull-secret}
