group: serving.knative.dev
KnativeServing.operator.knative.dev/serving:
  spec: {registry: {imagePullSecrets: [{name: registry}]}}
  after: {knative/operator-secret: Secret/registry, knative/istio: IstioOperator.install.istio.io/mesh}
  defines: {knative/serving-kinds: Service.serving.knative.dev/hello Route/split Configuration/next DomainMapping/example.com}
KnativeEventing.operator.knative.dev/eventing:
  defines:
    knative/eventing-kinds: >-
      Broker.eventing.knative.dev/default Trigger.eventing.knative.dev/orders
      Channel.messaging.knative.dev/orders Subscription.messaging.knative.dev/orders
      ApiServerSource.sources.knative.dev/events SinkBinding.sources.knative.dev/shop IntegrationSink.sinks.knative.dev/s3
Service.serving.knative.dev/hello:
  spec: {template: {spec: {containers: [{envFrom: [{secretRef: {name: login}}]}]}}}
  after: {pod/secret: Secret/login}
  makes: {knative/service: Service/hello}
Route/split:
  spec: {traffic: [{configurationName: next}]}
  after: {knative/configuration: Configuration/next}
DomainMapping/example.com:
  spec: {ref: &hello {apiVersion: serving.knative.dev/v1, kind: Service, name: hello}, tls: {secretName: tls}}
  after: {knative/mapped-target: Service.serving.knative.dev/hello, knative/mapped-certificate: Secret/tls}
Broker.eventing.knative.dev/default:
  spec: {config: {apiVersion: v1, kind: ConfigMap, name: channel, namespace: events}}
  after: {knative/broker-config: ConfigMap/events/channel}
Trigger.eventing.knative.dev/orders:
  spec: {subscriber: {ref: *hello}}
  after: {knative/broker: Broker.eventing.knative.dev/default, knative/sink: Service.serving.knative.dev/hello}
Subscription.messaging.knative.dev/orders:
  spec: {channel: {apiVersion: messaging.knative.dev/v1, kind: Channel, name: orders}}
  after: {knative/channel: Channel.messaging.knative.dev/orders}
ApiServerSource.sources.knative.dev/events:
  spec: {serviceAccountName: watcher, sink: {ref: {apiVersion: v1, kind: Service, name: log}}}
  after: {knative/source-account: ServiceAccount/watcher, knative/sink: Service/log}
SinkBinding.sources.knative.dev/shop:
  spec: {subject: {apiVersion: apps/v1, kind: Deployment, name: shop}}
  before: {knative/binding-subject: Deployment/shop}
IntegrationSink.sinks.knative.dev/s3:
  spec: {aws: {auth: {secret: {ref: {name: aws}}}}}
  after: {knative/integration-secret: Secret/aws}
KnativeKafka.operator.serverless.openshift.io/kafka:
  spec: {channel: {authSecretName: kafka}}
  after: {knative/kafka-secret: Secret/kafka, knative/kafka-eventing: KnativeEventing.operator.knative.dev/eventing}
