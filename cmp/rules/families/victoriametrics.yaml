version: 1
family: VictoriaMetrics
source: VictoriaMetrics/operator, config/crd/overlay and api/operator
installed-by:
  charts: [victoria-metrics-k8s-stack, victoria-metrics-operator, victoria-metrics-operator-crds]
  packages: victoriametrics-operator
rules:
  - kind: "*.operator.victoriametrics.com"
    gate: false
    health:
      It is Degraded after any failed update, and a scrape or rule is Progressing until some server
      selects it.
    pods: []
    references:
      - id: victoriametrics/secret
        why: The operator does not write a configuration while a Secret that it names is missing.
        at:
          - spec.secrets[]
          - spec.configSecret
          - spec.license.keyRef
          - spec.passwordRef
          - spec.tokenRef
          - spec.**.basicAuth.password
          - spec.**.bearerTokenSecret
          - spec.**.authorization.credentials
          - spec.**.ca.secret
          - spec.**.cert.secret
          - spec.**.keySecret
          - spec.**.secretKeyRef
          - spec.**.imagePullSecrets[]
        to: Secret
        strength: want
      - id: victoriametrics/config-map
        why: The pods mount these ConfigMaps.
        at: ["spec.**.configMaps[]", spec.**.ca.configMap]
        to: ConfigMap
        strength: want
      - id: victoriametrics/storage-class
        why: The claims are provisioned by their class.
        at: spec.**.storageClassName
        to: StorageClass.storage.k8s.io
        relation: supports
        strength: want
  - kind:
      - VLCluster.operator.victoriametrics.com
      - VLSingle.operator.victoriametrics.com
      - VLogs.operator.victoriametrics.com
      - VMCluster.operator.victoriametrics.com
      - VMSingle.operator.victoriametrics.com
      - VTCluster.operator.victoriametrics.com
      - VTSingle.operator.victoriametrics.com
    role: data-store
  - kind: VLogs.operator.victoriametrics.com
    plural: vlogs
  - kind: VLDistributed.operator.victoriametrics.com
    plural: vldistributed
  - kind: VMDistributed.operator.victoriametrics.com
    plural: vmdistributed
  - kind:
      - VLAgent.operator.victoriametrics.com
      - VMAgent.operator.victoriametrics.com
      - VMAlert.operator.victoriametrics.com
      - VMAlertmanager.operator.victoriametrics.com
      - VMAnomaly.operator.victoriametrics.com
      - VMAuth.operator.victoriametrics.com
    role: workload
  - kind:
      - VM*Scrape.operator.victoriametrics.com
      - VMAlertmanagerConfig.operator.victoriametrics.com
      - VMProbe.operator.victoriametrics.com
      - VMRule.operator.victoriametrics.com
      - VMScrapeConfig.operator.victoriametrics.com
    role: follower
  # No rule below names their Services.
  - kind:
      - VLAgent.operator.victoriametrics.com
      - VLCluster.operator.victoriametrics.com
      - VLDistributed.operator.victoriametrics.com
      - VLogs.operator.victoriametrics.com
      - VMAgent.operator.victoriametrics.com
      - VMAlert.operator.victoriametrics.com
      - VMAlertmanager.operator.victoriametrics.com
      - VMAnomaly.operator.victoriametrics.com
      - VMDistributed.operator.victoriametrics.com
      - VTCluster.operator.victoriametrics.com
      - VTSingle.operator.victoriametrics.com
    opaque: true
  - kind: "*.operator.victoriametrics.com"
    when: {spec.useLegacyNaming: true}
    opaque: true
  - kind: VMSingle.operator.victoriametrics.com
    makes:
      - id: victoriametrics/single-service
        why: A server has a Service named after its kind.
        name: vmsingle-{metadata.name}
        kind: Service
  - kind: VLSingle.operator.victoriametrics.com
    makes:
      - id: victoriametrics/logs-service
        why: A server has a Service named after its kind.
        name: vlsingle-{metadata.name}
        kind: Service
  - kind: VMCluster.operator.victoriametrics.com
    makes:
      - id: victoriametrics/cluster-services
        why: Each part of a cluster has a Service.
        name: vm*-{metadata.name}
        kind: Service
  - kind: VMAuth.operator.victoriametrics.com
    makes:
      - id: victoriametrics/proxy-service
        why: A proxy has a Service named after its kind.
        name: vmauth-{metadata.name}
        kind: Service
  - kind: VMUser.operator.victoriametrics.com
    makes:
      - id: victoriametrics/user-secret
        why: The operator writes a user's credentials to a Secret.
        name: vmuser-{metadata.name}
        kind: Secret
