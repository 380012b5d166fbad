version: 1
family: MongoDB Community operator
source: mongodb/mongodb-kubernetes-operator, config/crd/bases and api/v1
installed-by:
  charts: [community-operator, community-operator-crds, mongodb-kubernetes]
  packages: mongodb-kubernetes
rules:
  - kind: MongoDBCommunity.mongodbcommunity.mongodb.com
    plural: mongodbcommunity
    role: data-store
    references:
      - id: mongodb/secret
        why: A replica set is not made without its users' passwords and its certificates.
        at:
          - spec.users[].passwordSecretRef
          - spec.security.tls.caCertificateSecretRef
          - spec.security.tls.certificateKeySecretRef
          - spec.prometheus.passwordSecretRef
        to: Secret
        strength: want
      - id: mongodb/authority
        why: A replica set is not made without its CA.
        at: spec.security.tls.caConfigMapRef
        to: ConfigMap
    makes:
      - id: mongodb/service
        why: A replica set has a headless Service.
        name: ["{spec.statefulSet.spec.serviceName}", "{metadata.name}-svc"]
        kind: Service
      - id: mongodb/connection
        why: The operator writes each user's connection string to a Secret.
        at: spec.users[]
        name:
          - "{connectionStringSecretName}"
          - "{$.metadata.name}-{db}-{name}"
          - "{$.metadata.name}-admin-{name}"
        namespace: "{connectionStringSecretNamespace}"
        kind: Secret
