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
  # These act on other resources. In an early wave they could have the Application's own refused.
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
    idle: true
  - kind: CronJob.batch
    role: workload
    pods: spec.jobTemplate.spec.template.spec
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
        strength: want
      - id: stateful-set/storage-class
        why: The PersistentVolumeClaims from a template are provisioned by its StorageClass.
        at: spec.volumeClaimTemplates[].spec.storageClassName
        to: StorageClass.storage.k8s.io
        relation: supports

  # ServiceAccounts and RBAC
  - kind: Secret
    when: {type: kubernetes.io/service-account-token}
    references:
      - id: secret/token-account
        why: A token Secret is deleted if its ServiceAccount does not exist.
        at: metadata.annotations["kubernetes.io/service-account.name"]
        to: ServiceAccount
        relation: precedes
  - kind: ServiceAccount
    references:
      - id: service-account/secret
        why: A ServiceAccount lists Secrets for its pods; a token Secret needs the ServiceAccount instead.
        at: secrets[]
        to: Secret
        target-when: {type: [null, Opaque, kubernetes.io/dockerconfigjson, kubernetes.io/basic-auth]}
        relation: supports
        strength: hint
      # `followed`, because whatever provides the Secret may in turn log in as this ServiceAccount.
      - id: service-account/pull-secret
        why: The ServiceAccount's pods pull their images with this Secret.
        at: imagePullSecrets[]
        to: Secret
        relation: followed
        strength: want
  - kind: [RoleBinding.rbac.authorization.k8s.io, ClusterRoleBinding.rbac.authorization.k8s.io]
    references:
      - id: binding/role
        why: A RoleBinding grants nothing until its role exists.
        at: roleRef
        to: [Role.rbac.authorization.k8s.io, ClusterRole.rbac.authorization.k8s.io]
        typed: true
        relation: supports
        strength: want
      - id: binding/account
        why: A RoleBinding grants its rights to this ServiceAccount, which need not exist yet.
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
        why: A PersistentVolumeClaim is provisioned by its StorageClass.
        at: [spec.storageClassName, 'metadata.annotations["volume.beta.kubernetes.io/storage-class"]']
        to: StorageClass.storage.k8s.io
        relation: supports
      - id: claim/attributes-class
        why: A PersistentVolumeClaim stays pending without its VolumeAttributesClass.
        at: spec.volumeAttributesClassName
        to: VolumeAttributesClass.storage.k8s.io
        relation: supports
      - id: claim/volume
        why: A PersistentVolumeClaim that names a PersistentVolume binds to no other.
        at: spec.volumeName
        to: PersistentVolume
        relation: supports
      - id: claim/volume-selector
        why: A PersistentVolumeClaim with a selector binds only to a PersistentVolume that matches.
        at: spec.selector
        by: selector
        to: PersistentVolume
        relation: supports
        strength: want
      - id: claim/data-source
        why: A PersistentVolumeClaim is filled from its source before it binds.
        at: [spec.dataSource, spec.dataSourceRef]
        typed: true
        relation: supports
  - kind: PersistentVolume
    references:
      - id: volume/claim
        why: A PersistentVolumeClaim binds to the PersistentVolume that is reserved for it.
        at: spec.claimRef
        to: PersistentVolumeClaim
        relation: supports
        reverse: true
      - id: volume/storage-class
        why: The StorageClass of a PersistentVolume decides when it binds.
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
        why: The provisioner reads the Secrets that the StorageClass names.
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
        why: A CSIDriver says how the volumes of its StorageClasses are attached.
        at: provisioner
        to: CSIDriver.storage.k8s.io
        relation: supports
        strength: hint
  - kind: [ResourceClaim.resource.k8s.io, ResourceClaimTemplate.resource.k8s.io]
    references:
      - id: resource-claim/device-class
        why: Devices are allocated from their DeviceClass.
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
        why: An Ingress serves errors until its backend is there.
        at:
          - spec.backend.serviceName
          - spec.defaultBackend.service
          - spec.rules[].http.paths[].backend.service
          - spec.rules[].http.paths[].backend.serviceName
        to: Service
        relation: followed
      - id: ingress/resource-backend
        why: An Ingress serves errors until its backend is there.
        at: [spec.defaultBackend.resource, "spec.rules[].http.paths[].backend.resource"]
        typed: true
        relation: followed
      - id: ingress/class
        why: No controller gives an Ingress an address until its IngressClass exists.
        at: spec.ingressClassName
        to: IngressClass.networking.k8s.io
        relation: supports
      - id: ingress/tls-secret
        why: An Ingress serves a default certificate until its own is there.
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
        why: cert-manager asks this issuer for the Ingress's certificates.
        at: metadata.annotations["cert-manager.io/issuer"]
        to: Issuer.cert-manager.io
        relation: followed
        strength: want
      - id: ingress/cluster-issuer
        why: cert-manager asks this issuer for the Ingress's certificates.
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
      - id: ingress/default-issuer-certificate
        why: cert-manager issues the TLS Secrets of an Ingress that asks for its default issuer.
        at: spec.tls[].secretName
        when: {'$.metadata.annotations["kubernetes.io/tls-acme"]': "true"}
        kind: Secret
  - kind: IngressClass.networking.k8s.io
    references:
      - id: ingress-class/parameters
        why: An Ingress controller reads the parameters of its IngressClass.
        at: spec.parameters
        typed: true
        relation: supports
        strength: want

  # Resources that follow a workload
  - kind: HorizontalPodAutoscaler.autoscaling
    role: follower
    pods: []
    references:
      - id: autoscaler/target
        why: A HorizontalPodAutoscaler without its target is Degraded.
        at: spec.scaleTargetRef
        to: [Deployment.apps, Rollout.argoproj.io, DeploymentConfig.apps.openshift.io]
        typed: true
        relation: followed
  - kind: PodDisruptionBudget.policy
    role: follower
    pods: []
    references:
      - id: disruption-budget/pods
        why: A PodDisruptionBudget has nothing to protect until its pods exist.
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
        why: A policy binding has no effect without its policy.
        at: spec.policyName
        to: ValidatingAdmissionPolicy.admissionregistration.k8s.io
        relation: supports
  - kind: MutatingAdmissionPolicyBinding.admissionregistration.k8s.io
    references:
      - id: policy-binding/mutating-policy
        why: A policy binding has no effect without its policy.
        at: spec.policyName
        to: MutatingAdmissionPolicy.admissionregistration.k8s.io
        relation: supports
      - id: policy-binding/mutated-pods
        why: A workload that is admitted before a mutation runs without it.
        when: {spec.paramRef.parameterNotFoundAction: [null, Allow]}
        by: app
        to: [PodSpec, CronJob.batch]
        relation: precedes
        strength: hint
        reverse: true
  - kind: "*AdmissionPolicyBinding.admissionregistration.k8s.io"
    references:
      - id: policy-binding/parameters
        why: A policy binding may refuse everything while its parameters are missing.
        at: spec.paramRef
        to: ConfigMap
        relation: supports
        strength: want
  - kind: FlowSchema.flowcontrol.apiserver.k8s.io
    references:
      - id: flow-schema/priority-level
        why: A FlowSchema is ignored without its PriorityLevelConfiguration.
        at: spec.priorityLevelConfiguration
        to: PriorityLevelConfiguration.flowcontrol.apiserver.k8s.io
        relation: supports

  # Health checks
  - kind: CustomResourceDefinition.apiextensions.k8s.io
    gate: true
    health: It is Healthy once the API server has established it.
  - kind: [DaemonSet.apps, ReplicaSet.apps, StatefulSet.apps]
    gate: true
    health: It is Progressing until all its pods are ready.
  - kind: Deployment.apps
    gate: true
    health: It is Progressing until all its pods are available, and Degraded after its progress deadline.
  - kind: Deployment.apps
    when: {spec.paused: true}
    gate: false
    health: A paused Deployment is Suspended.
  - kind: Pod
    gate: true
    health: It is Progressing until it is ready or has succeeded, and Degraded after a crash.
  - kind: Job.batch
    gate: true
    health: It is Progressing until it completes, and Degraded if it fails.
  - kind: Job.batch
    when: {spec.suspend: true}
    gate: false
    health: A suspended Job is Suspended.
  - kind: CronJob.batch
    gate: false
    health: It is Degraded from a failed run until the next one starts.
  - kind: PersistentVolumeClaim
    gate: true
    health: It is Progressing until it is bound, which most classes do only for a pod.
  - kind: Service
    gate: true
    health: A Service of type LoadBalancer is Progressing until it has an address.
  - kind: [Ingress.networking.k8s.io, Ingress.extensions]
    gate: true
    health: It is Progressing until its controller publishes an address, which some never do.
  - kind: HorizontalPodAutoscaler.autoscaling
    gate: false
    health: It is Degraded until its target exists and its target's pods have metrics.
  - kind: PodDisruptionBudget.policy
    gate: true
    health: It is Healthy once its controller has seen it, even without enough pods.
  - kind: APIService.apiregistration.k8s.io
    gate: true
    health: It is Progressing until its server answers.

  # Each holds something that only one resource can. If it is renamed, the old one must be pruned before the new
  # one is applied, and since prune waves are mirrored, that is certain only in the last wave.
  - kind: Service
    when: {spec.type: NodePort, "spec.ports[].nodePort": "*"}
    role: resource
    gate: false
    health: Only a Service of type LoadBalancer has a health check.
  - kind: PriorityClass.scheduling.k8s.io
    when: {globalDefault: true}
    role: resource
    gate: false
