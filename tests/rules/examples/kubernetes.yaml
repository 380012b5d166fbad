StatefulSet/db:
  spec: {serviceName: db, volumeClaimTemplates: [{spec: {storageClassName: fast}}]}
  after: {stateful-set/service: Service/db, stateful-set/storage-class: StorageClass/fast}
Secret/token:
  metadata: {annotations: {kubernetes.io/service-account.name: web}}
  type: kubernetes.io/service-account-token
  after: {secret/token-account: ServiceAccount/web}
ServiceAccount/web:
  secrets: [{name: token}, {name: git}]
  imagePullSecrets: [{name: registry}]
  after: {service-account/secret: Secret/git, service-account/pull-secret: Secret/registry}
RoleBinding/web:
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: reader}
  subjects: [{kind: ServiceAccount, name: web}, {kind: User, name: web}]
  after: {binding/role: ClusterRole/reader, binding/account: ServiceAccount/web}
PersistentVolumeClaim/data:
  spec:
    storageClassName: fast
    volumeAttributesClassName: gold
    volumeName: disk
    dataSource: {kind: PersistentVolumeClaim, name: seed}
  after:
    claim/storage-class: StorageClass/fast
    claim/attributes-class: VolumeAttributesClass/gold
    claim/volume: PersistentVolume/disk
    claim/data-source: PersistentVolumeClaim/seed
PersistentVolumeClaim/seed:
  spec: {selector: {matchLabels: {holds: seed}}}
  after: {claim/volume-selector: PersistentVolume/seed}
PersistentVolume/seed: {metadata: {labels: {holds: seed}}}
PersistentVolume/disk:
  spec: {storageClassName: fast, claimRef: {name: data, namespace: demo}, csi: {nodeStageSecretRef: {name: share, namespace: csi}}}
  after: {volume/storage-class: StorageClass/fast, volume/credentials: Secret/csi/share}
  before: {volume/claim: PersistentVolumeClaim/data}
StorageClass/fast:
  provisioner: disks.example.com
  parameters: {csi.storage.k8s.io/provisioner-secret-name: share}
  after: {storage-class/driver: CSIDriver/disks.example.com, storage-class/credentials: Secret/csi/share}
ResourceClaim/gpu:
  spec: {devices: {requests: [{exactly: {deviceClassName: gpus}}]}}
  after: {resource-claim/device-class: DeviceClass/gpus}
Service/web:
  metadata: {annotations: {service.beta.openshift.io/serving-cert-secret-name: serving}}
  makes: {service/serving-certificate: Secret/serving}
Ingress/web:
  metadata:
    annotations: {nginx.ingress.kubernetes.io/auth-secret: users, nginx.ingress.kubernetes.io/fastcgi-params-configmap: php}
  spec:
    ingressClassName: public
    tls: [{secretName: tls}]
    defaultBackend: {resource: {apiGroup: example.com, kind: Bucket, name: assets}}
    rules: [{http: {paths: [{backend: {service: {name: web}}}]}}]
  after:
    ingress/auth-secret: Secret/users
    ingress/fastcgi-parameters: ConfigMap/php
    ingress/class: IngressClass/public
    ingress/tls-secret: Secret/tls
    ingress/resource-backend: Bucket.example.com/assets
    ingress/backend: Service/web
Ingress/issued:
  metadata: {annotations: {cert-manager.io/issuer: ca}}
  spec: {tls: [{secretName: issued}]}
  after: {ingress/issuer: Issuer.cert-manager.io/ca}
  makes: {ingress/certificate: Secret/issued}
Ingress/acme:
  metadata: {annotations: {cert-manager.io/cluster-issuer: acme}}
  spec: {tls: [{secretName: acme}]}
  after: {ingress/cluster-issuer: ClusterIssuer.cert-manager.io/acme}
  makes: {ingress/cluster-certificate: Secret/acme}
IngressClass/public:
  spec: {parameters: {apiGroup: example.com, kind: Balancer, name: public}}
  after: {ingress-class/parameters: Balancer.example.com/public}
HorizontalPodAutoscaler/db:
  spec: {scaleTargetRef: {kind: StatefulSet, name: db}}
  after: {autoscaler/target: StatefulSet/db}
PodDisruptionBudget/web:
  spec: {selector: {matchLabels: {app: web}}}
  after: {disruption-budget/pods: Deployment/web}
APIService/v1.example.com:
  spec: {group: served.example.com, service: {name: web, namespace: demo}}
  after: {api-service/backend: Service/web}
  defines: {api-service/kinds: Flunder.served.example.com/first}
ValidatingAdmissionPolicyBinding/limits:
  spec: {policyName: limits, paramRef: {name: limits, namespace: demo}}
  after: {policy-binding/validating-policy: ValidatingAdmissionPolicy/limits, policy-binding/parameters: ConfigMap/limits}
MutatingAdmissionPolicyBinding/labels:
  spec: {policyName: labels, paramRef: {name: labels, parameterNotFoundAction: Deny}}
  after: {policy-binding/mutating-policy: MutatingAdmissionPolicy/labels}
MutatingAdmissionPolicyBinding/sidecars:
  before: {policy-binding/mutated-pods: Deployment/web StatefulSet/db}
FlowSchema/batch:
  spec: {priorityLevelConfiguration: {name: low}}
  after: {flow-schema/priority-level: PriorityLevelConfiguration/low}
Ingress/default-issuer:
  metadata: {annotations: {kubernetes.io/tls-acme: "true"}}
  spec: {tls: [{secretName: default-issued}]}
  makes: {ingress/default-issuer-certificate: Secret/default-issued}
