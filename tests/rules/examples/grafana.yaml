group: grafana.integreatly.org
Grafana/grafana:
  spec:
    deployment: {spec: {template: {spec: {containers: [{env: [{valueFrom: {secretKeyRef: {name: pod-secret}, configMapKeyRef: {name: pod-config-map}}}]}], serviceAccountName: pod-account}}}}
    persistentVolumeClaim: {spec: {storageClassName: pod-storage-class}}
    external: {apiKey: {name: external-login}}
    config: {database: {host: store:80}}
  metadata: {labels: {app: web}}
  makes:
    grafana/service: Service/grafana-service
    grafana/account: ServiceAccount/grafana-sa
    grafana/admin-secret: Secret/grafana-admin-credentials
  after:
    grafana/database: Deployment/store
    grafana/external-login: Secret/external-login
    grafana/pod-account: ServiceAccount/pod-account
    grafana/pod-config-map: ConfigMap/pod-config-map
    grafana/pod-secret: Secret/pod-secret
    grafana/pod-storage-class: StorageClass/pod-storage-class
Service/store:
  spec: {selector: {app: store}}
GrafanaDashboard/grafanadashboard:
  spec:
    instanceSelector: {matchLabels: {app: web}}
    folderRef: folder
    envFrom: [{secretKeyRef: {name: secret}}]
    configMapRef: {name: config-map}
  after:
    grafana/config-map: ConfigMap/config-map
    grafana/folder: GrafanaFolder/folder
    grafana/instance: Grafana/grafana
    grafana/secret: Secret/secret
GrafanaServiceAccount/grafanaserviceaccount:
  spec: {instanceName: account-instance, tokens: [{secretName: token}]}
  makes: {grafana/token: Secret/token}
  after: {grafana/account-instance: Grafana/account-instance}
