group: opentelemetry.io
OpenTelemetryCollector/traces:
  spec:
    mode: statefulset
    serviceAccount: collector
    envFrom: [{secretRef: {name: vendor}}]
    configmaps: [{name: extra, mountpath: /etc/extra}]
    volumeClaimTemplates: [{spec: {storageClassName: fast}}]
    targetAllocator: {enabled: true}
  after:
    pod/service-account: ServiceAccount/collector
    opentelemetry/secret: Secret/vendor
    opentelemetry/config-map: ConfigMap/extra
    opentelemetry/storage-class: StorageClass/fast
  makes:
    opentelemetry/collector-services: Service/traces-collector Service/traces-collector-headless
    opentelemetry/allocator-service: Service/traces-targetallocator
OpenTelemetryCollector/agent:
  spec: {mode: sidecar}
  never-makes: Service/agent-collector
  before: {opentelemetry/namespace-sidecar: &pods Deployment/named Deployment/any Deployment/opted-out OpenTelemetryCollector/traces}
Instrumentation/auto:
  before: {opentelemetry/namespace-instrumentation: *pods}
Deployment/named:
  spec:
    template:
      spec: {}
      metadata: {annotations: {instrumentation.opentelemetry.io/inject-java: ops/auto, sidecar.opentelemetry.io/inject: agent}}
  after: {opentelemetry/instrumentation: Instrumentation/ops/auto, opentelemetry/sidecar: OpenTelemetryCollector/agent}
Deployment/any:
  spec:
    template:
      spec: {}
      metadata: {annotations: {instrumentation.opentelemetry.io/inject-python: "true", sidecar.opentelemetry.io/inject: "true"}}
  after: {opentelemetry/only-instrumentation: Instrumentation/auto, opentelemetry/only-sidecar: OpenTelemetryCollector/agent}
Deployment/opted-out:
  spec: {template: {spec: {}, metadata: {annotations: {instrumentation.opentelemetry.io/inject-java: "false"}}}}
TargetAllocator/tools/shards:
  makes: {opentelemetry/standalone-allocator-service: Service/tools/shards-targetallocator}
OpAMPBridge/tools/bridge:
  makes: {opentelemetry/bridge-service: Service/tools/bridge-opamp-bridge}
