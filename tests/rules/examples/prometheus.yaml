group: monitoring.coreos.com
Prometheus/main:
  spec:
    serviceAccountName: prometheus
    configMaps: [targets]
    remoteWrite: [{basicAuth: {password: {name: remote, key: password}}}]
    storage: {volumeClaimTemplate: {spec: {storageClassName: fast}}}
  after:
    pod/service-account: ServiceAccount/prometheus
    prometheus/config-map: ConfigMap/targets
    prometheus/secret: Secret/remote
    prometheus/storage-class: StorageClass/fast
  makes: {prometheus/operated-service: Service/prometheus-operated}
PrometheusAgent/edge:
  spec: {serviceName: edge}
  after: {prometheus/governing-service: Service/edge}
Alertmanager/main:
  spec: {configSecret: routes, alertmanagerConfiguration: {name: global}}
  after: {prometheus/alertmanager-secret: Secret/routes, prometheus/alertmanager-config: AlertmanagerConfig/global}
  makes: {prometheus/alertmanager-service: Service/alertmanager-operated}
AlertmanagerConfig/global:
  spec: {receivers: [{name: chat, slackConfigs: [{apiURL: {name: slack, key: url}}]}]}
  after: {prometheus/credentials: Secret/slack}
ThanosRuler/rules:
  makes: {prometheus/ruler-service: Service/thanos-ruler-operated}
Service/shop/web: {metadata: {labels: {app: web}}}
ServiceMonitor/web:
  spec:
    selector: {matchLabels: {app: web}}
    namespaceSelector: {matchNames: [shop]}
    endpoints: [{tlsConfig: {ca: {configMap: {name: ca, key: ca.crt}}}}]
  after: {prometheus/monitored-service: Service/shop/web, prometheus/credentials: ConfigMap/ca}
PodMonitor/worker:
  spec: {selector: {matchLabels: {app: worker}}}
  after: {prometheus/monitored-pods: Deployment/worker}
PrometheusAgent/edge/agent:
  makes: {prometheus/agent-service: Service/edge/prometheus-agent-operated}
MonitoringStack.monitoring.rhobs/stack/team:
  spec:
    prometheusConfig:
      remoteWrite: [{oauth2: {clientSecret: {name: remote, key: secret}}}]
      persistentVolumeClaim: {storageClassName: large}
  after: {prometheus/stack-credentials: Secret/stack/remote, prometheus/stack-storage-class: StorageClass/large}
  makes: {prometheus/stack-services: Service/stack/team-prometheus}
ServiceMonitor.monitoring.rhobs/stack/api:
  spec: {endpoints: [{bearerTokenSecret: {name: token, key: token}}]}
  after: {prometheus/credentials: Secret/stack/token}
