version: 1
family: Secrets Store CSI
source: kubernetes-sigs/secrets-store-csi-driver, config/crd/bases
installed-by:
  charts: [secrets-store-csi-driver]
rules:
  - kind: SecretProviderClassPodStatus.secrets-store.csi.x-k8s.io
  - kind: SecretProviderClass.secrets-store.csi.x-k8s.io
    makes:
      - id: secrets-store/secret
        why: The driver writes these Secrets once a pod mounts the SecretProviderClass.
        at: spec.secretObjects[].secretName
        kind: Secret
