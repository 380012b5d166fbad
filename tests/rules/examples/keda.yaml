group: keda.sh
ScaledObject/worker:
  spec: {scaleTargetRef: {name: worker}, triggers: [{authenticationRef: {name: queue}}]}
  after: {keda/target: Deployment/worker, keda/authentication: TriggerAuthentication/queue}
ScaledJob/batch:
  spec:
    jobTargetRef: {template: {spec: {serviceAccountName: batch}}}
    triggers: [{authenticationRef: {name: cloud, kind: ClusterTriggerAuthentication}}]
  after: {keda/authentication: ClusterTriggerAuthentication/cloud, pod/service-account: ServiceAccount/batch}
TriggerAuthentication/queue:
  spec: {configMapTargetRef: [{name: queue, key: host}], boundServiceAccountToken: [{serviceAccountName: metrics}]}
  after: {keda/config-map: ConfigMap/queue, keda/account: ServiceAccount/metrics}
ClusterTriggerAuthentication/cloud:
  spec: {secretTargetRef: [{name: cloud, key: token}]}
  after: {keda/secret: Secret/keda/cloud}
