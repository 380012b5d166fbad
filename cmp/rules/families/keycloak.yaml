version: 1
family: Keycloak
source:
  - the OLM bundle of keycloak-operator
  - keycloak/keycloak, operator
installed-by:
  packages: [keycloak-operator, rhbk-operator]
rules:
  # Clients log in at a public address, to a realm that they do not name here.
  - kind: Keycloak.k8s.keycloak.org
    role: workload
    opaque: true
    gate: false
    health: It is Degraded while a pod crashes, as it does until its database answers.
    references:
      - id: keycloak/secret
        why: The server does not start without the Secrets that it reads.
        at:
          - spec.db.passwordSecret
          - spec.db.usernameSecret
          - spec.additionalOptions[].secret
          - spec.bootstrapAdmin.*.secret
          - spec.env[].secret
          - spec.http.tlsSecret
          - spec.imagePullSecrets[]
          - spec.truststores.*.secret
        to: Secret
      - id: keycloak/config-map
        why: The server does not start without the ConfigMaps that it reads.
        at: [spec.cache.configMapFile, spec.truststores.*.configMap]
        to: ConfigMap
      - id: keycloak/database
        why: The server crashes until its database answers.
        at: [spec.db.host, spec.db.url]
        by: address
        to: Service
        relation: awaited
        strength: want
    makes:
      - id: keycloak/services
        why: A server has a Service, and a headless one for discovery.
        suffixes: [-service, -discovery]
        kind: Service
      - id: keycloak/admin-secret
        why: The operator generates the first admin's credentials.
        suffixes: [-initial-admin]
        kind: Secret
  - kind:
      - KeycloakOIDCClient.k8s.keycloak.org
      - KeycloakRealmImport.k8s.keycloak.org
      - KeycloakSAMLClient.k8s.keycloak.org
    opaque: true
    pods: []
    references:
      - id: keycloak/server
        why: It is loaded into a running server.
        at: spec.keycloakCRName
        to: Keycloak.k8s.keycloak.org
        relation: awaited
      - id: keycloak/loaded-secret
        why: It is not loaded without the Secrets that it reads.
        at: [spec.placeholders.*.secret, spec.client.auth.secretRef]
        to: Secret
