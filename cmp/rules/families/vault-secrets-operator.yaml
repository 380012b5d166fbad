version: 1
family: Vault Secrets Operator
source: hashicorp/vault-secrets-operator, config/crd/bases
installed-by:
  charts: [vault-secrets-operator]
rules:
  - kind: SecretTransformation.secrets.hashicorp.com
  - kind: CSISecrets.secrets.hashicorp.com
    plural: csisecrets
  - kind: VaultConnection.secrets.hashicorp.com
    references:
      - id: vault/authority
        why: A connection trusts its server by this certificate.
        at: spec.caCertSecretRef
        to: Secret
      - id: vault/server
        why: Nothing is read until the server answers.
        at: spec.address
        by: address
        to: Service
        relation: supports
        strength: want
  - kind:
      - VaultAuth.secrets.hashicorp.com
      - VaultAuthGlobal.secrets.hashicorp.com
      - HCPAuth.secrets.hashicorp.com
    references:
      - id: vault/connection
        why: A login goes through its connection.
        at: spec.vaultConnectionRef
        to: VaultConnection.secrets.hashicorp.com
        relation: awaited
      - id: vault/global-auth
        why: A login takes its defaults from this resource.
        at: spec.vaultAuthGlobalRef
        to: VaultAuthGlobal.secrets.hashicorp.com
        relation: awaited
      - id: vault/credentials
        why: A login fails without its credentials.
        at: spec.*.secretRef
        to: Secret
      - id: vault/account
        why: The operator logs in with a token of this ServiceAccount.
        at: [spec.*.serviceAccount, spec.aws.irsaServiceAccount, spec.gcp.workloadIdentityServiceAccount]
        to: ServiceAccount
        relation: supports
  - kind: VaultAuth.secrets.hashicorp.com
    references:
      - id: vault/default-connection
        why: A login that names no connection uses the operator's default one.
        when: {spec.vaultConnectionRef: null, spec.vaultAuthGlobalRef: null}
        name: default
        namespace: "*"
        to: VaultConnection.secrets.hashicorp.com
        relation: awaited
        strength: want
  - kind:
      - CSISecrets.secrets.hashicorp.com
      - VaultDynamicSecret.secrets.hashicorp.com
      - VaultPKISecret.secrets.hashicorp.com
      - VaultStaticSecret.secrets.hashicorp.com
    references:
      - id: vault/auth
        why: Nothing is read from Vault without a login.
        at: spec.vaultAuthRef
        to: VaultAuth.secrets.hashicorp.com
        relation: awaited
      - id: vault/default-auth
        why: A secret that names no login uses the operator's default one.
        when: {spec.vaultAuthRef: null}
        name: default
        namespace: "*"
        to: VaultAuth.secrets.hashicorp.com
        relation: awaited
        strength: want
  - kind: HCPVaultSecretsApp.secrets.hashicorp.com
    references:
      - id: vault/hcp-auth
        why: Nothing is read from HCP without a login.
        at: spec.hcpAuthRef
        to: HCPAuth.secrets.hashicorp.com
        relation: awaited
  - kind:
      - HCPVaultSecretsApp.secrets.hashicorp.com
      - VaultDynamicSecret.secrets.hashicorp.com
      - VaultPKISecret.secrets.hashicorp.com
      - VaultStaticSecret.secrets.hashicorp.com
    references:
      - id: vault/transformation
        why: The Secret is rendered with these templates.
        at: spec.destination.transformation.transformationRefs[]
        to: SecretTransformation.secrets.hashicorp.com
      - id: vault/existing-destination
        why: Without `create`, the operator only fills a Secret that exists.
        at: spec.destination
        when: {create: [null, false]}
        to: Secret
    makes:
      - id: vault/destination
        why: With `create`, the operator creates the destination Secret.
        at: spec.destination
        when: {create: true}
        kind: Secret
