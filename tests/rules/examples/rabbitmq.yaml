group: rabbitmq.com
RabbitmqCluster/bus:
  spec: {tls: {secretName: tls}, persistence: {storageClassName: fast}}
  after: {rabbitmq/secret: Secret/tls, rabbitmq/storage-class: StorageClass/fast}
  makes: {rabbitmq/services: Service/bus Service/bus-nodes, rabbitmq/default-user: Secret/bus-default-user}
User/shop:
  spec: {rabbitmqClusterReference: {name: bus}, importCredentialsSecret: {name: login}}
  after: {rabbitmq/cluster: RabbitmqCluster/bus, rabbitmq/topology-secret: Secret/login}
  makes: {rabbitmq/user-credentials: Secret/shop-user-credentials}
Permission/shop:
  spec: {vhost: orders, userReference: {name: shop}}
  after: {rabbitmq/user: User/shop, rabbitmq/vhost: Vhost/orders-host}
Binding/orders:
  spec: {source: orders, destination: orders}
  after: {rabbitmq/binding-ends: Exchange/orders Queue/orders}
RabbitmqCluster/tools/plain:
  makes: {rabbitmq/erlang-cookie: Secret/tools/plain-erlang-cookie}
