group: kubeflow.org
PodDefault/poddefault:
  spec:
    selector: {matchLabels: {app: web}}
    env: [{valueFrom: {secretKeyRef: {name: default-secret}, configMapKeyRef: {name: default-config-map}}}]
    serviceAccountName: default-account
    volumes: [{ephemeral: {volumeClaimTemplate: {spec: {storageClassName: default-storage-class}}}}]
  after:
    kubeflow/default-account: ServiceAccount/default-account
    kubeflow/default-config-map: ConfigMap/default-config-map
    kubeflow/default-secret: Secret/default-secret
    kubeflow/default-storage-class: StorageClass/default-storage-class
  before: {kubeflow/notebook-default: Notebook/notebook, kubeflow/pod-default: Deployment/web}
Notebook/notebook:
  metadata: {labels: {app: web}}
  makes: {kubeflow/notebook-service: Service/notebook}
Profile/profile:
  makes:
    kubeflow/profile-namespace: Namespace/profile
    kubeflow/profile-accounts: ServiceAccount/profile/default-editor ServiceAccount/profile/default-viewer
