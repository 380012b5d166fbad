group: k8s.keycloak.org
Keycloak/keycloak:
  spec: {db: {passwordSecret: {name: secret}, host: store:80}, cache: {configMapFile: {name: config-map}}}
  makes:
    keycloak/services: Service/keycloak-service Service/keycloak-discovery
    keycloak/admin-secret: Secret/keycloak-initial-admin
  after:
    keycloak/config-map: ConfigMap/config-map
    keycloak/database: Deployment/store
    keycloak/secret: Secret/secret
Service/store:
  spec: {selector: {app: store}}
KeycloakRealmImport/keycloakrealmimport:
  spec: {keycloakCRName: server, placeholders: {main: {secret: {name: loaded-secret}}}}
  after: {keycloak/loaded-secret: Secret/loaded-secret, keycloak/server: Keycloak/server}
