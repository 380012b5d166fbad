version: 1
family: Prometheus operator
source:
  - prometheus-operator/prometheus-operator, example/prometheus-operator-crd and pkg/
  - rhobs/observability-operator, which serves the same kinds from monitoring.rhobs
# The package `prometheus` is left out: on OpenShift these kinds are there without it.
installed-by:
  - charts: [kube-prometheus, kube-prometheus-stack, prometheus-operator-crds]
    kinds: ["*.monitoring.coreos.com"]
  - packages: [cluster-observability-operator, observability-operator]
    kinds: ["*.monitoring.rhobs"]
rules:
  - kind: ["*.monitoring.coreos.com", "*.monitoring.rhobs"]
    role: follower
    pods: []

  # Their spec holds the ServiceAccount, volumes and extra containers where a pod spec does.
  - kind:
      - Alertmanager.monitoring.coreos.com
      - Alertmanager.monitoring.rhobs
      - Prometheus.monitoring.coreos.com
      - Prometheus.monitoring.rhobs
      - PrometheusAgent.monitoring.coreos.com
      - PrometheusAgent.monitoring.rhobs
      - ThanosRuler.monitoring.coreos.com
      - ThanosRuler.monitoring.rhobs
    role: workload
    pods: spec
    references:
      - id: prometheus/secret
        why: The operator starts no pod while a Secret that the server names is missing.
        at:
          - spec.**.authorization.credentials
          - spec.**.basicAuth.*
          - spec.**.ca.secret
          - spec.**.cert.secret
          - spec.**.clientId.secret
          - spec.**.clientSecret
          - spec.**.client_ca.secret
          - spec.**.keySecret
          - spec.**.objectStorageConfig
          - spec.**.sigv4.accessKey
          - spec.**.sigv4.secretKey
          - spec.additionalAlertManagerConfigs
          - spec.additionalAlertRelabelConfigs
          - spec.additionalScrapeConfigs
          - spec.alertRelabelConfigs
          - spec.alertmanagerConfiguration.templates[].secret
          - spec.alertmanagersConfig
          - spec.queryConfig
          - spec.secrets[]
          - spec.thanos.tracingConfig
          - spec.tracingConfig
        to: Secret
      - id: prometheus/config-map
        why: The pods do not start without the ConfigMaps that they mount.
        at:
          - spec.**.ca.configMap
          - spec.**.cert.configMap
          - spec.**.clientId.configMap
          - spec.**.client_ca.configMap
          - spec.alertmanagerConfiguration.templates[].configMap
          - spec.configMaps[]
        to: ConfigMap
      - id: prometheus/storage-class
        why: The server's PersistentVolumeClaims are provisioned by their StorageClass.
        at: spec.storage.**.storageClassName
        to: StorageClass.storage.k8s.io
        relation: supports
      - id: prometheus/governing-service
        why: The operator creates no governing Service where one is named.
        at: spec.serviceName
        to: Service
        relation: supports
  - kind: [Prometheus.monitoring.coreos.com, Prometheus.monitoring.rhobs]
    makes:
      - id: prometheus/operated-service
        why: The servers of a namespace share a governing Service.
        when: &default-service {spec.serviceName: null}
        name: prometheus-operated
        kind: Service
  - kind: [Alertmanager.monitoring.coreos.com, Alertmanager.monitoring.rhobs]
    references:
      - id: prometheus/alertmanager-secret
        why: Alertmanager drops alerts until its configuration is there.
        at: spec.configSecret
        to: Secret
        strength: want
      - id: prometheus/alertmanager-config
        why: The operator starts no Alertmanager without the global configuration that it names.
        at: spec.alertmanagerConfiguration
        to: [AlertmanagerConfig.monitoring.coreos.com, AlertmanagerConfig.monitoring.rhobs]
        relation: supports
    makes:
      - id: prometheus/alertmanager-service
        why: The Alertmanagers of a namespace share a governing Service.
        when: *default-service
        name: alertmanager-operated
        kind: Service
  - kind: [PrometheusAgent.monitoring.coreos.com, PrometheusAgent.monitoring.rhobs]
    makes:
      - id: prometheus/agent-service
        why: The agents of a namespace share a governing Service.
        when: *default-service
        name: prometheus-agent-operated
        kind: Service
  - kind: [ThanosRuler.monitoring.coreos.com, ThanosRuler.monitoring.rhobs]
    makes:
      - id: prometheus/ruler-service
        why: The rulers of a namespace share a governing Service.
        when: *default-service
        name: thanos-ruler-operated
        kind: Service

  - kind:
      - AlertmanagerConfig.monitoring.coreos.com
      - AlertmanagerConfig.monitoring.rhobs
      - PodMonitor.monitoring.coreos.com
      - PodMonitor.monitoring.rhobs
      - Probe.monitoring.coreos.com
      - Probe.monitoring.rhobs
      - ScrapeConfig.monitoring.coreos.com
      - ScrapeConfig.monitoring.rhobs
      - ServiceMonitor.monitoring.coreos.com
      - ServiceMonitor.monitoring.rhobs
    references:
      # Secrets and ConfigMaps are selected in one shape, under dozens of names.
      - id: prometheus/credentials
        why: The operator skips a monitor or receiver while its credentials are missing.
        at: spec.**
        when: {name: "*", key: "*"}
        to: [Secret, ConfigMap]
        strength: want
  - kind: [ServiceMonitor.monitoring.coreos.com, ServiceMonitor.monitoring.rhobs]
    references:
      - id: prometheus/monitored-service
        why: A monitor has nothing to scrape until its Services exist.
        at: spec.selector
        by: selector
        namespace: &selected "{$.spec.namespaceSelector.matchNames[]}"
        to: Service
        relation: followed
        strength: hint
  - kind: [PodMonitor.monitoring.coreos.com, PodMonitor.monitoring.rhobs]
    references:
      - id: prometheus/monitored-pods
        why: A monitor has nothing to scrape until its pods exist.
        at: spec.selector
        by: selector
        namespace: *selected
        to: PodSpec
        relation: followed
        strength: hint

  - kind: [MonitoringStack.monitoring.rhobs, ThanosQuerier.monitoring.rhobs]
    role: workload
  - kind: MonitoringStack.monitoring.rhobs
    references:
      - id: prometheus/stack-credentials
        why: The operator starts no Prometheus while the credentials of a remote write are missing.
        at: spec.prometheusConfig.remoteWrite[].**
        when: {name: "*", key: "*"}
        to: [Secret, ConfigMap]
      - id: prometheus/stack-storage-class
        why: The stack's PersistentVolumeClaims are provisioned by their StorageClass.
        at: spec.prometheusConfig.persistentVolumeClaim.storageClassName
        to: StorageClass.storage.k8s.io
        relation: supports
    makes:
      - id: prometheus/stack-services
        why: A stack has Services for Prometheus, Alertmanager and the Thanos sidecar.
        suffixes: [-prometheus, -alertmanager, -thanos-sidecar]
        kind: Service

  # Health checks
  - kind: Prometheus.monitoring.coreos.com
    gate: false
    health: It is Degraded until its first pod is ready.
  - kind: "*.monitoring.coreos.com"
    when: {spec.paused: true}
    gate: false
    health: The operator does not bring a paused resource up.
