group: spv.no
AzureKeyVaultSecret/azurekeyvaultsecret-2:
  before: {akv2k8s/injected: Deployment/web}
AzureKeyVaultSecret/azurekeyvaultsecret:
  spec: {output: {secret: {name: secret}, configMap: {name: config-map}}}
  makes: {akv2k8s/secret: Secret/secret, akv2k8s/config-map: ConfigMap/config-map}
