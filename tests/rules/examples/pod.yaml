Pod/everything:
  spec:
    serviceAccountName: web
    priorityClassName: high
    runtimeClassName: sandbox
    imagePullSecrets: [{name: registry}]
    resourceClaims: [{resourceClaimName: gpu}, {resourceClaimTemplateName: gpus}]
    initContainers: [{envFrom: [{configMapRef: {name: setup}}]}]
    containers: [{env: [{valueFrom: {secretKeyRef: {name: login, key: password}}}]}]
    volumes:
      - secret: {secretName: tls}
      - projected: {sources: [{configMap: {name: settings}}, {clusterTrustBundle: {name: roots}}]}
      - persistentVolumeClaim: {claimName: data}
      - ephemeral: {volumeClaimTemplate: {spec: {storageClassName: fast}}}
      - glusterfs: {endpoints: gluster}
      - csi: {nodePublishSecretRef: {name: driver}, volumeAttributes: {secretProviderClass: vault}}
  after:
    pod/service-account: ServiceAccount/web
    pod/priority-class: PriorityClass/high
    pod/runtime-class: RuntimeClass/sandbox
    pod/pull-secret: Secret/registry
    pod/resource-claim: ResourceClaim/gpu
    pod/resource-claim-template: ResourceClaimTemplate/gpus
    pod/config-map: ConfigMap/setup ConfigMap/settings
    pod/secret: Secret/login Secret/tls
    pod/trust-bundle: ClusterTrustBundle/roots
    pod/claim: PersistentVolumeClaim/data
    pod/storage-class: StorageClass/fast
    pod/volume-endpoints: Endpoints/gluster
    pod/volume-credentials: Secret/driver
    pod/secret-provider-class: SecretProviderClass.secrets-store.csi.x-k8s.io/vault
Pod/elsewhere/plain:
  spec: {containers: [{name: main}]}
  after: {pod/default-account: ServiceAccount/elsewhere/default}
