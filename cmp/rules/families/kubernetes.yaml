version: 1
family: Kubernetes
source:
  - kubernetes/api
  - kubernetes-sigs/kustomize, api/internal/konfig/builtinpluginconsts/namereference.go
rules:
  - kind:
      - ConfigMap
      - ControllerRevision.apps
      - CSIStorageCapacity.storage.k8s.io
      - Endpoints
      - EndpointSlice.discovery.k8s.io
      - Event
      - Event.events.k8s.io
      - Lease.coordination.k8s.io
      - LeaseCandidate.coordination.k8s.io
      - LimitRange
      - NetworkPolicy.networking.k8s.io
      - PodTemplate
      - ResourceClaim.resource.k8s.io
      - ResourceClaimTemplate.resource.k8s.io
      - ResourceQuota
      - Role.rbac.authorization.k8s.io
      - RoleBinding.rbac.authorization.k8s.io
      - Secret
      - Service
      - ServiceAccount
    role: passive
    pods: []
  - kind:
      - ClusterRole.rbac.authorization.k8s.io
      - ClusterRoleBinding.rbac.authorization.k8s.io
      - ClusterTrustBundle.certificates.k8s.io
      - CSIDriver.storage.k8s.io
      - CustomResourceDefinition.apiextensions.k8s.io
      - DeviceClass.resource.k8s.io
      - FlowSchema.flowcontrol.apiserver.k8s.io
      - IngressClass.networking.k8s.io
      - MutatingAdmissionPolicy.admissionregistration.k8s.io
      - Namespace
      - PersistentVolume
      - PodSecurityPolicy.policy
      - PriorityClass.scheduling.k8s.io
      - PriorityLevelConfiguration.flowcontrol.apiserver.k8s.io
      - RuntimeClass.node.k8s.io
      - ServiceCIDR.networking.k8s.io
      - StorageClass.storage.k8s.io
      - ValidatingAdmissionPolicy.admissionregistration.k8s.io
      - VolumeAttributesClass.storage.k8s.io
    role: passive
    scope: Cluster
    pods: []
  # These take effect on other objects, so they get no band: it could have the app's own objects refused.
  - kind:
      - MutatingAdmissionPolicyBinding.admissionregistration.k8s.io
      - MutatingWebhookConfiguration.admissionregistration.k8s.io
      - ValidatingAdmissionPolicyBinding.admissionregistration.k8s.io
      - ValidatingWebhookConfiguration.admissionregistration.k8s.io
    role: webhook
    scope: Cluster
    pods: []
  - kind:
      - CertificateSigningRequest.certificates.k8s.io
      - CSINode.storage.k8s.io
      - DeviceTaintRule.resource.k8s.io
      - IPAddress.networking.k8s.io
      - Node
      - ResourceSlice.resource.k8s.io
      - StorageVersionMigration.storagemigration.k8s.io
      - VolumeAttachment.storage.k8s.io
    scope: Cluster
  - kind: Endpoints
    plural: endpoints

  # Workloads
  - kind: [DaemonSet.apps, Deployment.apps, ReplicaSet.apps, ReplicationController, StatefulSet.apps]
    role: workload
    pods: spec.template.spec
  - kind: [Deployment.apps, ReplicaSet.apps, ReplicationController, StatefulSet.apps]
    when: {spec.replicas: 0}
    idle: true
  - kind: Deployment.apps
    when: {spec.paused: true}
    gate: false
  # A network plugin: no pod starts without it, and none names it.
  - kind: DaemonSet.apps
    when: {"spec.template.spec.volumes[].hostPath.path": [/etc/cni/net.d, /etc/cni/net.d/, /opt/cni/bin, /opt/cni/bin/]}
    opaque: true
  - kind: Pod
    role: workload
    pods: spec
  - kind: Pod
    when: {spec.restartPolicy: [Never, OnFailure]}
    role: job
  - kind: Job.batch
    role: job
    pods: spec.template.spec
  - kind: Job.batch
    when: {spec.suspend: true}
    gate: false
    idle: true
  - kind: CronJob.batch
    role: workload
    pods: spec.jobTemplate.spec.template.spec
    gate: false
    idle: true
  - kind: PodTemplate
    pods: template.spec
    idle: true
  - kind: StatefulSet.apps
    references:
      - id: stateful-set/service
        why: The pods get their host names from the governing Service.
        at: spec.serviceName
        to: Service
        relation: supports
      - id: stateful-set/storage-class
        why: The claims made from a template are provisioned by its class.
        at: spec.volumeClaimTemplates[].spec.storageClassName
        to: StorageClass.storage.k8s.io
        relation: supports

  # Accounts and rights
  - kind: Secret
    when: {type: kubernetes.io/service-account-token}
    references:
      - id: secret/token-account
        why: A token Secret is deleted if its account does not exist.
        at: metadata.annotations["kubernetes.io/service-account.name"]
        to: ServiceAccount
        relation: precedes
  - kind: ServiceAccount
    references:
      - id: service-account/secret
        why: An account lists Secrets for its pods; a token Secret needs the account instead.
        at: secrets[]
        to: Secret
        target-when: {type: [null, Opaque, kubernetes.io/dockerconfigjson, kubernetes.io/basic-auth]}
        relation: supports
        strength: hint
      # `followed`, because the maker of the Secret may in turn log in as this account.
      - id: service-account/pull-secret
        why: The account's pods pull their images with this Secret.
        at: imagePullSecrets[]
        to: Secret
        relation: followed
        strength: want
  - kind: [RoleBinding.rbac.authorization.k8s.io, ClusterRoleBinding.rbac.authorization.k8s.io]
    references:
      - id: binding/role
        why: A binding grants nothing until its role exists.
        at: roleRef
        to: [Role.rbac.authorization.k8s.io, ClusterRole.rbac.authorization.k8s.io]
        typed: true
        relation: supports
        strength: want
      - id: binding/account
        why: A binding may name an account that does not exist yet, but reads better after it.
        at: subjects[]
        when: {kind: ServiceAccount}
        to: ServiceAccount
        relation: supports
        strength: hint

  # Storage
  - kind: PersistentVolumeClaim
    role: claim
    pods: []
    references:
      - id: claim/storage-class
        why: A claim is provisioned by its class.
        at: [spec.storageClassName, 'metadata.annotations["volume.beta.kubernetes.io/storage-class"]']
        to: StorageClass.storage.k8s.io
        relation: supports
      - id: claim/attributes-class
        why: A claim stays pending without its attributes class.
        at: spec.volumeAttributesClassName
        to: VolumeAttributesClass.storage.k8s.io
        relation: supports
      - id: claim/volume
        why: A claim that names a volume binds to no other.
        at: spec.volumeName
        to: PersistentVolume
        relation: supports
      - id: claim/volume-selector
        why: A claim with a selector binds only to a volume that matches it.
        at: spec.selector
        by: selector
        to: PersistentVolume
        relation: supports
        strength: want
      - id: claim/data-source
        why: A claim is filled from its source before it binds.
        at: [spec.dataSource, spec.dataSourceRef]
        typed: true
        relation: supports
  - kind: PersistentVolume
    references:
      - id: volume/claim
        why: A volume names the claim that it is reserved for, but the claim needs the volume.
        at: spec.claimRef
        to: PersistentVolumeClaim
        relation: supports
        reverse: true
      - id: volume/storage-class
        why: The class of a volume decides when it binds.
        at: spec.storageClassName
        to: StorageClass.storage.k8s.io
        relation: supports
        strength: hint
      - id: volume/credentials
        why: A volume is not mounted without its driver's credentials.
        at:
          - spec.*.secretRef
          - spec.azureFile
          - spec.csi.controllerExpandSecretRef
          - spec.csi.controllerPublishSecretRef
          - spec.csi.nodeExpandSecretRef
          - spec.csi.nodePublishSecretRef
          - spec.csi.nodeStageSecretRef
        name: ["{name}", "{secretName}"]
        namespace: ["{namespace}", "{secretNamespace}"]
        to: Secret
        relation: supports
        strength: want
  - kind: StorageClass.storage.k8s.io
    references:
      - id: storage-class/credentials
        why: The provisioner reads the Secrets that the class names.
        at:
          - parameters.adminSecretName
          - parameters.secretName
          - parameters.secretRef
          - parameters.userSecretName
          - parameters["csi.storage.k8s.io/controller-publish-secret-name"]
          - parameters["csi.storage.k8s.io/node-publish-secret-name"]
          - parameters["csi.storage.k8s.io/node-stage-secret-name"]
          - parameters["csi.storage.k8s.io/provisioner-secret-name"]
        to: Secret
        relation: supports
        strength: want
      - id: storage-class/driver
        why: A CSIDriver object says how volumes of its classes are attached.
        at: provisioner
        to: CSIDriver.storage.k8s.io
        relation: supports
        strength: hint
  - kind: [ResourceClaim.resource.k8s.io, ResourceClaimTemplate.resource.k8s.io]
    references:
      - id: resource-claim/device-class
        why: Devices are allocated from their class.
        at: spec.**.deviceClassName
        to: DeviceClass.resource.k8s.io
        relation: supports

  # Network
  - kind: Service
    when: {spec.type: LoadBalancer}
    role: follower
  - kind: Service
    makes:
      - id: service/serving-certificate
        why: OpenShift writes a serving certificate for an annotated Service.
        at:
          - metadata.annotations["service.beta.openshift.io/serving-cert-secret-name"]
          - metadata.annotations["service.alpha.openshift.io/serving-cert-secret-name"]
        kind: Secret
  - kind: [Ingress.networking.k8s.io, Ingress.extensions]
    role: follower
    pods: []
    references:
      - id: ingress/backend
        why: A route serves errors until its backend is there.
        at:
          - spec.backend.serviceName
          - spec.defaultBackend.service
          - spec.rules[].http.paths[].backend.service
          - spec.rules[].http.paths[].backend.serviceName
        to: Service
        relation: followed
      - id: ingress/resource-backend
        why: A route serves errors until its backend is there.
        at: [spec.defaultBackend.resource, "spec.rules[].http.paths[].backend.resource"]
        typed: true
        relation: followed
      - id: ingress/class
        why: No controller gives an Ingress an address until its class exists.
        at: spec.ingressClassName
        to: IngressClass.networking.k8s.io
        relation: supports
      - id: ingress/tls-secret
        why: A route serves a default certificate until its own is there.
        at: spec.tls[].secretName
        to: Secret
        strength: hint
      - id: ingress/auth-secret
        why: The NGINX controller denies requests while an authentication Secret is missing.
        at:
          - metadata.annotations["ingress.kubernetes.io/auth-secret"]
          - metadata.annotations["nginx.ingress.kubernetes.io/auth-secret"]
          - metadata.annotations["nginx.ingress.kubernetes.io/auth-tls-secret"]
        to: Secret
        strength: hint
      - id: ingress/fastcgi-parameters
        why: The NGINX controller reads FastCGI parameters from this ConfigMap.
        at: metadata.annotations["nginx.ingress.kubernetes.io/fastcgi-params-configmap"]
        to: ConfigMap
        strength: hint
      - id: ingress/issuer
        why: cert-manager asks this issuer for the route's certificates.
        at: metadata.annotations["cert-manager.io/issuer"]
        to: Issuer.cert-manager.io
        relation: followed
        strength: want
      - id: ingress/cluster-issuer
        why: cert-manager asks this issuer for the route's certificates.
        at: metadata.annotations["cert-manager.io/cluster-issuer"]
        to: ClusterIssuer.cert-manager.io
        relation: followed
        strength: want
    makes:
      - id: ingress/certificate
        why: cert-manager issues the TLS Secrets of an Ingress that names an issuer.
        at: spec.tls[].secretName
        when: {'$.metadata.annotations["cert-manager.io/issuer"]': "*"}
        kind: Secret
      - id: ingress/cluster-certificate
        why: cert-manager issues the TLS Secrets of an Ingress that names a cluster issuer.
        at: spec.tls[].secretName
        when: {'$.metadata.annotations["cert-manager.io/cluster-issuer"]': "*"}
        kind: Secret
  - kind: IngressClass.networking.k8s.io
    references:
      - id: ingress-class/parameters
        why: The controller reads the parameters of its class.
        at: spec.parameters
        typed: true
        relation: supports
        strength: want

  # Followers
  - kind: HorizontalPodAutoscaler.autoscaling
    role: follower
    pods: []
    references:
      - id: autoscaler/target
        why: An autoscaler without its target is Degraded.
        at: spec.scaleTargetRef
        to: [Deployment.apps, Rollout.argoproj.io, DeploymentConfig.apps.openshift.io]
        typed: true
        relation: followed
  - kind: PodDisruptionBudget.policy
    role: follower
    pods: []
    references:
      - id: disruption-budget/pods
        why: A budget has nothing to protect until its pods exist.
        at: spec.selector
        by: selector
        to: PodSpec
        relation: followed
        strength: want
  - kind: APIService.apiregistration.k8s.io
    role: follower
    scope: Cluster
    references:
      - id: api-service/backend
        why: An APIService is unavailable, and breaks discovery, until its server is there.
        at: spec.service
        to: Service
        relation: followed
    makes:
      - id: api-service/kinds
        why: The kinds of its group are unknown until its server answers.
        at: spec.service
        name: "*.{$.spec.group}"
        kind: CustomResourceDefinition.apiextensions.k8s.io

  # Admission and fairness
  - kind: ValidatingAdmissionPolicyBinding.admissionregistration.k8s.io
    references:
      - id: policy-binding/validating-policy
        why: A binding has no effect without its policy.
        at: spec.policyName
        to: ValidatingAdmissionPolicy.admissionregistration.k8s.io
        relation: supports
  - kind: MutatingAdmissionPolicyBinding.admissionregistration.k8s.io
    references:
      - id: policy-binding/mutating-policy
        why: A binding has no effect without its policy.
        at: spec.policyName
        to: MutatingAdmissionPolicy.admissionregistration.k8s.io
        relation: supports
  - kind: "*AdmissionPolicyBinding.admissionregistration.k8s.io"
    references:
      - id: policy-binding/parameters
        why: A binding may refuse everything while its parameters are missing.
        at: spec.paramRef
        to: ConfigMap
        relation: supports
        strength: want
  - kind: FlowSchema.flowcontrol.apiserver.k8s.io
    references:
      - id: flow-schema/priority-level
        why: A flow schema is ignored without its priority level.
        at: spec.priorityLevelConfiguration
        to: PriorityLevelConfiguration.flowcontrol.apiserver.k8s.io
        relation: supports
