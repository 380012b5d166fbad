version: 1
family: KServe
source: kserve/kserve, config/crd/full and pkg/constants
installed-by:
  charts: [kserve, kserve-crd, kserve-crd-minimal, kserve-resources]
rules:
  - kind: [ClusterServingRuntime.serving.kserve.io, ServingRuntime.serving.kserve.io]
    idle: true
  - kind: [ClusterServingRuntime.serving.kserve.io, ClusterStorageContainer.serving.kserve.io]
    scope: Cluster
  - kind: InferenceService.serving.kserve.io
    role: workload
    gate: false
    health: It is Progressing while the model loads, Degraded if a load fails, and Suspended while it is stopped.
    references:
      - id: kserve/runtime
        why: A model waits for the runtime that it names.
        at: spec.predictor.model.runtime
        to: [ServingRuntime.serving.kserve.io, ClusterServingRuntime.serving.kserve.io]
        relation: supports
      - id: kserve/any-runtime
        why: A model that names no runtime is matched to one by its format.
        at: spec.predictor.model
        when: {runtime: null}
        by: namespace
        to: [ServingRuntime.serving.kserve.io, ClusterServingRuntime.serving.kserve.io]
        strength: want
      - id: kserve/storage-container
        why: The container that downloads the model is chosen when the pod is created.
        by: app
        to: ClusterStorageContainer.serving.kserve.io
        strength: want
      - id: kserve/account
        why: The model is downloaded with the credentials of this ServiceAccount.
        at: spec.*.serviceAccountName
        to: ServiceAccount
        relation: supports
      - id: kserve/storage-secret
        why: The credentials for the model's storage are read when the pod is created.
        at: spec.predictor.*.storage
        name: storage-config
        to: Secret
        strength: want
      - id: kserve/secret
        why: The server does not start without the Secrets that it reads.
        at:
          - spec.*.model.env[].valueFrom.secretKeyRef
          - spec.*.model.envFrom[].secretRef
          - spec.*.imagePullSecrets[]
          - spec.*.volumes[].secret.secretName
        to: Secret
      - id: kserve/claim
        why: The pod is not scheduled without the claim that holds the model.
        at: spec.*.volumes[].persistentVolumeClaim.claimName
        to: PersistentVolumeClaim
        relation: supports
    makes:
      - id: kserve/services
        why: A model has a Service for each of its parts.
        suffixes: ["", -predictor, -transformer, -explainer]
        kind: Service
  - kind: [InferenceGraph.serving.kserve.io, TrainedModel.serving.kserve.io]
    role: follower
    opaque: true
    references:
      - id: kserve/served-by
        why: These act on models that are served.
        at: [spec.inferenceService, "spec.nodes.*.steps[].serviceName"]
        to: InferenceService.serving.kserve.io
        relation: followed
        strength: want
