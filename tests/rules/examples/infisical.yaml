group: secrets.infisical.com
InfisicalSecret/infisicalsecret:
  spec:
    authentication: {universalAuth: {credentialsRef: {secretName: login, secretNamespace: infisical}}, kubernetesAuth: {serviceAccountRef: {name: account}}}
    managedSecretReference: {secretName: shop}
    managedKubeConfigMapReferences: [{configMapName: shop}]
  makes: {infisical/secret: Secret/shop, infisical/config-map: ConfigMap/shop}
  after: {infisical/account: ServiceAccount/account, infisical/credentials: Secret/infisical/login}
