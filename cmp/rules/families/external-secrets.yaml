version: 1
family: External Secrets
source: external-secrets/external-secrets, deploy/crds/bundle.yaml
installed-by:
  charts: [external-secrets]
  packages: [external-secrets-operator]
  kinds: ["*.external-secrets.io", "*.generators.external-secrets.io"]
rules:
  - kind:
      - SecretStore.external-secrets.io
      - ClusterSecretStore.external-secrets.io
      - "*.generators.external-secrets.io"
    references:
      # Each provider has its own fields, but all select a key of a Secret in one shape.
      - id: external-secrets/credentials
        why: A SecretStore or generator does not work without its credentials.
        at: spec.**
        when: {name: "*", key: "*", type: [null, Secret]}
        to: Secret
      - id: external-secrets/aws-credentials
        why: Workload identity federation reads a whole Secret of AWS credentials.
        at: spec.**.awsCredentialsSecretRef
        to: Secret
      - id: external-secrets/authority
        why: A SecretStore or generator trusts its server by this certificate.
        at: spec.**.caProvider
        when: {type: ConfigMap}
        to: ConfigMap
      - id: external-secrets/federation-config
        why: Workload identity federation reads its settings from this ConfigMap.
        at: spec.**.credConfig
        to: ConfigMap
      - id: external-secrets/account
        why: A SecretStore or generator logs in with a token of this ServiceAccount.
        at: [spec.**.serviceAccountRef, spec.provider.*.auth.serviceAccount]
        to: ServiceAccount
        relation: supports
      - id: external-secrets/server
        why: A SecretStore is Degraded until its server answers.
        at:
          - spec.provider.bitwardensecretsmanager.bitwardenServerSDKURL
          - spec.provider.conjur.url
          - spec.provider.infisical.hostAPI
          - spec.provider.onepassword.connectHost
          - spec.provider.webhook.url
        by: address
        to: Service
        relation: awaited
        strength: want
      # A new Vault stays unready until it is unsealed, so it is not put first for its own sake.
      - id: external-secrets/vault
        why: A SecretStore is Degraded until it can log in to Vault.
        at: [spec.provider.openBao.server, spec.provider.vault.server]
        by: address
        to: Service
        relation: supports
        strength: want
  - kind:
      - ClusterExternalSecret.external-secrets.io
      - ClusterGenerator.generators.external-secrets.io
      - ClusterPushSecret.external-secrets.io
      - ClusterSecretStore.external-secrets.io
    scope: Cluster

  - kind: ["*ExternalSecret.external-secrets.io", "*PushSecret.external-secrets.io"]
    references:
      - id: external-secrets/store
        why: Nothing is fetched or pushed until the SecretStore is ready.
        at: [spec.**.secretStoreRef, "spec.**.secretStoreRefs[]", spec.**.sourceRef.storeRef]
        to: [SecretStore.external-secrets.io, ClusterSecretStore.external-secrets.io]
        typed: true
        relation: awaited
      - id: external-secrets/generator
        why: The values come from this generator.
        at: spec.**.generatorRef
        to:
          - Password.generators.external-secrets.io
          - ACRAccessToken.generators.external-secrets.io
          - BeyondtrustWorkloadCredentialsDynamicSecret.generators.external-secrets.io
          - CloudsmithAccessToken.generators.external-secrets.io
          - ClusterGenerator.generators.external-secrets.io
          - ECRAuthorizationToken.generators.external-secrets.io
          - Fake.generators.external-secrets.io
          - GCRAccessToken.generators.external-secrets.io
          - GithubAccessToken.generators.external-secrets.io
          - GitlabDeployToken.generators.external-secrets.io
          - Grafana.generators.external-secrets.io
          - MFA.generators.external-secrets.io
          - QuayAccessToken.generators.external-secrets.io
          - SSHKey.generators.external-secrets.io
          - STSSessionToken.generators.external-secrets.io
          - UUID.generators.external-secrets.io
          - VaultDynamicSecret.generators.external-secrets.io
          - Webhook.generators.external-secrets.io
        typed: true
        relation: awaited
      - id: external-secrets/template-config-map
        why: The result is rendered from this template.
        at: spec.**.templateFrom[].configMap
        to: ConfigMap
      - id: external-secrets/input-secret
        why: This Secret is the template, or what is pushed.
        at: ["spec.**.templateFrom[].secret", spec.**.selector.secret]
        to: Secret
  # RemoteKey is no real kind: it stands for a key in the provider, which one resource writes and another reads.
  - kind: PushSecret.external-secrets.io
    makes:
      - id: external-secrets/pushed-key
        why: A PushSecret writes this key to the provider.
        at: spec.data[].match.remoteRef.remoteKey
        namespace: "*"
        kind: RemoteKey.external-secrets.io
  - kind: ExternalSecret.external-secrets.io
    references:
      - id: external-secrets/remote-key
        why: A key may be one that the Application pushes, or, with the Kubernetes provider, one of its Secrets.
        at: ["spec.data[].remoteRef.key", "spec.dataFrom[].extract.key"]
        namespace: "*"
        to: [RemoteKey.external-secrets.io, Secret]
        strength: hint
      - id: external-secrets/merge-target
        why: The Merge policy adds keys to a Secret that must exist.
        when: {spec.target.creationPolicy: Merge, spec.target.manifest: null}
        name: &target ["{spec.target.name}", "{metadata.name}"]
        to: Secret
    makes:
      - id: external-secrets/secret
        why: An ExternalSecret writes its target, which by default has its own name.
        when:
          spec.target.creationPolicy: &creating [null, Owner, Orphan, CreateOrMerge]
          spec.target.manifest.kind: [null, Secret]
        name: *target
        kind: Secret
      - id: external-secrets/config-map
        why: An ExternalSecret may write a ConfigMap in place of a Secret.
        when: {spec.target.creationPolicy: *creating, spec.target.manifest.kind: ConfigMap}
        name: *target
        kind: ConfigMap

  - kind: ClusterExternalSecret.external-secrets.io
    makes:
      - id: external-secrets/cluster-secret
        why: A ClusterExternalSecret writes its target into the namespaces that it selects.
        when: {spec.externalSecretSpec.target.creationPolicy: *creating}
        name: ["{spec.externalSecretSpec.target.name}", "{spec.externalSecretName}", "{metadata.name}"]
        kind: Secret

  # Health checks
  - kind: [SecretStore.external-secrets.io, ClusterSecretStore.external-secrets.io]
    gate: true
    health: It is Healthy once it can log in to its provider, and Degraded while it cannot.
  - kind: [ExternalSecret.external-secrets.io, PushSecret.external-secrets.io]
    gate: true
    health: It is Healthy once it has synced, and Degraded while its store or a key is missing.
  - kind: ClusterExternalSecret.external-secrets.io
    gate: true
    health: It is Healthy once each namespace that it selects has its ExternalSecret.
