group: configuration.konghq.com
KongPlugin/kongplugin:
  configFrom: {secretKeyRef: {name: plugin-secret}}
  before: {kong/plugged-route: Ingress/ingress}
  after: {kong/plugin-secret: Secret/plugin-secret}
Ingress/ingress:
  metadata: {annotations: {konghq.com/plugins: main}}
KongConsumer/kongconsumer:
  credentials: [credentials]
  consumerGroups: [consumer-group]
  after: {kong/consumer-group: KongConsumerGroup/consumer-group, kong/credentials: Secret/credentials}
TCPIngress/tcpingress:
  spec: {rules: [{backend: {serviceName: backend}}]}
  after: {kong/backend: Service/backend}
