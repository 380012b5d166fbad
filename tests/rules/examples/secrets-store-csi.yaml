SecretProviderClass.secrets-store.csi.x-k8s.io/vault:
  spec: {secretObjects: [{secretName: login}, {secretName: tls}]}
  makes: {secrets-store/secret: Secret/login Secret/tls}
