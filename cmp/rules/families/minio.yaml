version: 1
family: MinIO operator
source: minio/operator, resources/base/crds and pkg/controller
installed-by:
  charts: minio-operator
  packages: minio-operator
rules:
  # Its buckets and users are often reached at a public address.
  - kind: Tenant.minio.min.io
    role: data-store
    opaque: true
    gate: false
    health:
      It is Progressing in every state but Initialized, also while it waits for a certificate to be
      approved or after an error.
    pods: []
    references:
      - id: minio/tenant-secret
        why: A tenant is not made without its settings, users and certificates.
        at:
          - spec.configuration
          - spec.users[]
          - spec.externalCaCertSecret[]
          - spec.externalCertSecret[]
          - spec.externalClientCertSecret
          - spec.imagePullSecret
          - spec.kes.kesSecret
        to: Secret
      - id: minio/pod-secret
        why: The pods do not start without the Secrets that they read.
        at: [spec.**.secretKeyRef, "spec.**.envFrom[].secretRef", spec.**.secret.secretName]
        to: Secret
      - id: minio/pod-config-map
        why: The pods do not start without the ConfigMaps that they read.
        at:
          - spec.**.configMapKeyRef
          - spec.**.envFrom[].configMapRef
          - spec.**.volumes[].configMap
          - spec.**.additionalVolumes[].configMap
        to: ConfigMap
      - id: minio/pod-account
        why: The pods are refused while their ServiceAccount is missing.
        at: spec.**.serviceAccountName
        to: ServiceAccount
        relation: supports
        strength: want
      - id: minio/pod-storage-class
        why: The claims are provisioned by their class.
        at: spec.**.storageClassName
        to: StorageClass.storage.k8s.io
        relation: supports
        strength: want
    makes:
      - id: minio/service
        why: A namespace has one tenant, whose Service has a fixed name.
        name: minio
        kind: Service
      - id: minio/services
        why: A tenant has a headless Service and one for its console.
        suffixes: [-hl, -console]
        kind: Service
  - kind: PolicyBinding.sts.min.io
    opaque: true
    references:
      - id: minio/bound-pods
        why: A pod is refused its credentials until its ServiceAccount is bound to a policy.
        at: spec.application
        by: namespace
        to: PodSpec
        strength: hint
        reverse: true
