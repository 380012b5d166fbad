group: secrets.hashicorp.com
Service/vault: {spec: {selector: {app: vault}}}
VaultConnection/ops/default:
  spec: {address: "https://vault.demo.svc.cluster.local:8200", caCertSecretRef: ca}
  after: {vault/authority: Secret/ops/ca, vault/server: Deployment/vault}
VaultAuth/ops/default:
  spec: {appRole: {secretRef: role}}
  after: {vault/default-connection: VaultConnection/ops/default, vault/credentials: Secret/ops/role}
VaultAuth/shop:
  spec: {vaultConnectionRef: ops/default, vaultAuthGlobalRef: {name: base}, kubernetes: {serviceAccount: shop}}
  after: {vault/connection: VaultConnection/ops/default, vault/global-auth: VaultAuthGlobal/base, vault/account: ServiceAccount/shop}
VaultStaticSecret/login:
  spec: {vaultAuthRef: shop, destination: {name: login, create: true, transformation: {transformationRefs: [{name: url}]}}}
  after: {vault/auth: VaultAuth/shop, vault/transformation: SecretTransformation/url}
  makes: {vault/destination: Secret/login}
VaultPKISecret/tls:
  spec: {destination: {name: tls}}
  after: {vault/default-auth: VaultAuth/ops/default, vault/existing-destination: Secret/tls}
HCPVaultSecretsApp/cloud:
  spec: {hcpAuthRef: cloud, destination: {name: cloud, create: false}}
  after: {vault/hcp-auth: HCPAuth/cloud}
  never-makes: Secret/cloud
