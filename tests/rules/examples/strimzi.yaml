group: kafka.strimzi.io
Kafka/events:
  spec:
    kafka:
      listeners: [{name: outer, type: loadbalancer, configuration: {brokerCertChainAndKey: {secretName: tls}}}]
      metricsConfig: {valueFrom: {configMapKeyRef: {name: metrics, key: rules}}}
  after: {strimzi/secret: Secret/tls, strimzi/config-map: ConfigMap/metrics}
  makes:
    strimzi/services: Service/events-kafka-bootstrap Service/events-kafka-brokers
    strimzi/listener-service: Service/events-kafka-outer-bootstrap
    strimzi/cluster-authority: Secret/events-cluster-ca-cert
    strimzi/clients-authority: Secret/events-clients-ca-cert
    strimzi/component-secrets: Secret/events-kafka-jmx
Kafka/own:
  spec: {clusterCa: {generateCertificateAuthority: false}, clientsCa: {generateCertificateAuthority: false}}
  after: {strimzi/own-cluster-authority: Secret/own-cluster-ca-cert, strimzi/own-clients-authority: Secret/own-clients-ca-cert}
  never-makes: Secret/own-cluster-ca
KafkaNodePool/brokers:
  metadata: &member {labels: {strimzi.io/cluster: events}}
  spec:
    storage: {type: jbod, volumes: [{class: fast}]}
    template: {pod: {priorityClassName: high, volumes: [{persistentVolumeClaim: {claimName: tiers}}]}}
  after: {strimzi/storage-class: StorageClass/fast, strimzi/priority-class: PriorityClass/high, strimzi/claim: PersistentVolumeClaim/tiers}
  before: {strimzi/node-pool: Kafka/events}
KafkaUser/shop:
  metadata: *member
  spec: {authentication: {type: tls}}
  after: {strimzi/cluster: Kafka/events}
  makes: {strimzi/user-secret: Secret/shop}
KafkaUser/outsider:
  spec: {authentication: {type: tls-external}}
  never-makes: Secret/outsider
KafkaConnect/connect:
  spec: {bootstrapServers: "events-kafka-bootstrap:9092"}
  after: {strimzi/bootstrap-servers: Kafka/events}
  makes: {strimzi/connect-service: Service/connect-connect-api}
KafkaConnector/sink:
  metadata: {labels: {strimzi.io/cluster: connect}}
  after: {strimzi/connect-cluster: KafkaConnect/connect}
KafkaBridge/http:
  makes: {strimzi/bridge-service: Service/http-bridge-service}
KafkaMirrorMaker2/copy:
  makes: {strimzi/mirror-maker-service: Service/copy-mirrormaker2-api}
Kafka/platform/bus:
  spec: {entityOperator: {topicOperator: {watchedNamespace: demo}}}
Kafka/unrelated/bus:
KafkaTopic/orders:
  metadata: {labels: {strimzi.io/cluster: bus}}
  after: {strimzi/watching-cluster: Kafka/platform/bus}
KafkaAccess.access.strimzi.io/apps/login:
  spec: {kafka: {name: events, namespace: demo}, user: {name: shop, namespace: demo}}
  after: {strimzi/access-cluster: Kafka/events, strimzi/access-user: KafkaUser/shop}
  makes: {strimzi/access-secret: Secret/apps/login}
