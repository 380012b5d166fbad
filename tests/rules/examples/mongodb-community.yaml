group: mongodbcommunity.mongodb.com
MongoDBCommunity/mongodbcommunity:
  spec:
    users: [{passwordSecretRef: {name: secret}, name: connection}]
    security: {tls: {caConfigMapRef: {name: authority}}}
  makes:
    mongodb/service: Service/mongodbcommunity-svc
    mongodb/connection: Secret/mongodbcommunity-admin-connection
  after: {mongodb/authority: ConfigMap/authority, mongodb/secret: Secret/secret}
