group: external-secrets.io
Service/vault: {spec: {selector: {app: vault}}}
Service/connect: {spec: {selector: {app: connect}}}
SecretStore/vault:
  spec:
    provider:
      vault:
        server: https://vault.demo.svc:8200
        caProvider: {type: ConfigMap, name: ca, key: ca.crt}
        auth: {kubernetes: {serviceAccountRef: {name: login}}}
  after:
    external-secrets/authority: ConfigMap/ca
    external-secrets/account: ServiceAccount/login
    external-secrets/vault: Deployment/vault
Secret/ca:
ClusterSecretStore/onepassword:
  spec:
    provider:
      onepassword:
        connectHost: http://connect.demo:8080
        auth: {secretRef: {connectTokenSecretRef: {name: token, key: token, namespace: ops}}}
  after: {external-secrets/credentials: Secret/ops/token, external-secrets/server: Deployment/connect}
SecretStore/google:
  spec:
    provider:
      gcpsm:
        auth:
          workloadIdentityFederation:
            credConfig: {name: federation, key: config.json}
            awsSecurityCredentials: {awsCredentialsSecretRef: {name: aws}}
  after: {external-secrets/federation-config: ConfigMap/federation, external-secrets/aws-credentials: Secret/aws}
ExternalSecret/fetch:
  spec:
    secretStoreRef: {name: vault}
    dataFrom: [{sourceRef: {generatorRef: {kind: UUID, name: id}}}]
    target: {name: login, template: {templateFrom: [{configMap: {name: layout}}]}}
  after:
    external-secrets/store: SecretStore/vault
    external-secrets/generator: UUID.generators.external-secrets.io/id
    external-secrets/template-config-map: ConfigMap/layout
  makes: {external-secrets/secret: Secret/login}
  never-makes: Secret/fetch
ExternalSecret/plain:
  makes: {external-secrets/secret: Secret/plain}
ExternalSecret/merge:
  spec: {target: {name: login, creationPolicy: Merge}}
  after: {external-secrets/merge-target: ExternalSecret/fetch}
ExternalSecret/settings:
  spec: {target: {manifest: {apiVersion: v1, kind: ConfigMap}}}
  makes: {external-secrets/config-map: ConfigMap/settings}
  never-makes: Secret/settings
PushSecret/push:
  spec: {secretStoreRefs: [{name: google, kind: SecretStore}], selector: {secret: {name: plain}}}
  after: {external-secrets/store: SecretStore/google, external-secrets/input-secret: ExternalSecret/plain}
ClusterExternalSecret/everywhere:
  spec: {externalSecretName: registry, externalSecretSpec: {secretStoreRef: {name: onepassword, kind: ClusterSecretStore}}}
  after: {external-secrets/store: ClusterSecretStore/onepassword}
  makes: {external-secrets/cluster-secret: Secret/shop/registry}
PushSecret/publish:
  spec: {data: [{match: {remoteRef: {remoteKey: shop/token}}}]}
  makes: {external-secrets/pushed-key: RemoteKey/shop/token}
ExternalSecret/other/copy:
  spec: {data: [{remoteRef: {key: shop/token}}], dataFrom: [{extract: {key: plain}}]}
  after: {external-secrets/remote-key: PushSecret/publish ExternalSecret/plain}
