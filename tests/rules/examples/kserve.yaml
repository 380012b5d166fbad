group: serving.kserve.io
InferenceService/inferenceservice:
  spec:
    predictor: {model: {runtime: runtime, env: [{valueFrom: {secretKeyRef: {name: secret}}}]}, huggingface: {storage: {name: storage-secret}}}
    explainer: {serviceAccountName: account, volumes: [{persistentVolumeClaim: {claimName: claim}}]}
  makes:
    kserve/services:
      Service/inferenceservice Service/inferenceservice-predictor Service/inferenceservice-transformer
      Service/inferenceservice-explainer
  after:
    kserve/account: ServiceAccount/account
    kserve/claim: PersistentVolumeClaim/claim
    kserve/runtime: ServingRuntime/runtime
    kserve/secret: Secret/secret
    kserve/storage-container: ClusterStorageContainer/clusterstoragecontainer
    kserve/storage-secret: Secret/storage-config
InferenceService/inferenceservice-2:
  spec: {predictor: {model: {modelFormat: {name: sklearn}}}}
  after:
    kserve/any-runtime: ServingRuntime/runtime ServingRuntime/servingruntime
    kserve/storage-container: ClusterStorageContainer/clusterstoragecontainer
TrainedModel/trainedmodel:
  spec: {inferenceService: served-by}
  after: {kserve/served-by: InferenceService/served-by}
InferenceService/served-by:
  after: {kserve/storage-container: ClusterStorageContainer/clusterstoragecontainer}
