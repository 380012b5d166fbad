version: 1
family: Grafana operator
source: grafana/grafana-operator, config/crd/bases and controllers
installed-by:
  charts: grafana-operator
  packages: grafana-operator
rules:
  # Its pods often read a token of the account that the operator makes, so what they read is only wanted.
  - kind: Grafana.grafana.integreatly.org
    role: workload
    gate: false
    health: It is Degraded until the operator can log in to the instance, so on every first start.
    pods: []
    references:
      - id: grafana/pod-secret
        why: The pods do not start without the Secrets that they read.
        at:
          - spec.**.secretKeyRef
          - spec.**.envFrom[].secretRef
          - spec.**.imagePullSecrets[]
          - spec.**.secret.secretName
        to: Secret
        strength: want
      - id: grafana/pod-config-map
        why: The pods do not start without the ConfigMaps that they read.
        at: [spec.**.configMapKeyRef, "spec.**.envFrom[].configMapRef", "spec.**.volumes[].configMap"]
        to: ConfigMap
        strength: want
      - id: grafana/pod-account
        why: The pods are refused while their ServiceAccount is missing.
        at: spec.**.serviceAccountName
        to: ServiceAccount
        relation: supports
        strength: want
      - id: grafana/pod-storage-class
        why: The claims are provisioned by their class.
        at: spec.**.storageClassName
        to: StorageClass.storage.k8s.io
        relation: supports
        strength: want
      - id: grafana/external-login
        why: The operator logs in to an external instance with these Secrets.
        at:
          - spec.external.apiKey
          - spec.external.adminPassword
          - spec.external.adminUser
          - spec.*.tls.certSecretRef
        to: Secret
      - id: grafana/database
        why: Grafana does not start without its database.
        at: spec.config.database.host
        by: address
        to: Service
        relation: awaited
        strength: want
    makes:
      - id: grafana/service
        why: An instance has a Service.
        suffixes: [-service]
        kind: Service
      - id: grafana/account
        why: An instance has a ServiceAccount.
        suffixes: [-sa]
        kind: ServiceAccount
      - id: grafana/admin-secret
        why: The operator generates the admin's credentials.
        suffixes: [-admin-credentials]
        kind: Secret
  - kind:
      - GrafanaAlertRuleGroup.grafana.integreatly.org
      - GrafanaContactPoint.grafana.integreatly.org
      - GrafanaDashboard.grafana.integreatly.org
      - GrafanaDatasource.grafana.integreatly.org
      - GrafanaFolder.grafana.integreatly.org
      - GrafanaLibraryPanel.grafana.integreatly.org
      - GrafanaManifest.grafana.integreatly.org
      - GrafanaMuteTiming.grafana.integreatly.org
      - GrafanaNotificationPolicy.grafana.integreatly.org
      - GrafanaNotificationTemplate.grafana.integreatly.org
    role: follower
    pods: []
    references:
      - id: grafana/instance
        why: These are sent to the instances that they select.
        at: spec.instanceSelector
        by: selector
        to: Grafana.grafana.integreatly.org
        relation: followed
        strength: want
      - id: grafana/folder
        why: It is not sent while its folder is missing.
        at: [spec.folderRef, spec.parentFolderRef]
        to: GrafanaFolder.grafana.integreatly.org
        relation: supports
        strength: want
      - id: grafana/secret
        why: It is not sent while a Secret that it reads is missing.
        at: [spec.**.secretKeyRef, spec.urlAuthorization.basicAuth.*]
        to: Secret
        strength: want
      - id: grafana/config-map
        why: It is not sent while a ConfigMap that it reads is missing.
        at: [spec.configMapRef, spec.**.configMapKeyRef]
        to: ConfigMap
        strength: want
  - kind:
      - GrafanaDashboard.grafana.integreatly.org
      - GrafanaDatasource.grafana.integreatly.org
      - GrafanaFolder.grafana.integreatly.org
    gate: false
    health: It is Degraded while no running instance matches its selector.
  - kind: GrafanaNotificationPolicyRoute.grafana.integreatly.org
    role: follower
  - kind: GrafanaServiceAccount.grafana.integreatly.org
    references:
      - id: grafana/account-instance
        why: The account is made in a running instance.
        at: spec.instanceName
        to: Grafana.grafana.integreatly.org
        relation: awaited
    makes:
      - id: grafana/token
        why: The operator writes each token to a Secret.
        at: spec.tokens[].secretName
        kind: Secret
