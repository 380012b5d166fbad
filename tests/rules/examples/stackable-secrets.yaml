group: secrets.stackable.tech
SecretClass/secretclass:
  spec: {backend: {autoTls: {ca: {secret: {name: authority}}}}}
  after: {stackable/authority: Secret/authority}
  before: {stackable/secret-class: Deployment/secret-class}
Deployment/secret-class:
  spec: {template: {metadata: {annotations: {secrets.stackable.tech/class: main}}, spec: {}}}
TrustStore/truststore:
  spec: {secretClassName: trusted-class}
  makes: {stackable/trust-store: ConfigMap/truststore}
  after: {stackable/trusted-class: SecretClass/trusted-class}
SecretClass/trusted-class:
  before: {stackable/secret-class: Deployment/secret-class}
