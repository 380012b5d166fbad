group: datasciencecluster.opendatahub.io
DataScienceCluster/datasciencecluster:
  spec:
    components: {dashboard: {managementState: Managed}, kserve: {managementState: Managed}, workbenches: {managementState: Managed}}
  defines:
    open-data-hub/dashboard-kinds:
      OdhDashboardConfig.opendatahub.io/first OdhDashboardConfig.opendatahub.io/odhdashboardconfig
    open-data-hub/notebook-kind: Notebook.kubeflow.org/first
    open-data-hub/serving-kinds:
      InferenceService.serving.kserve.io/inferenceservice ServingRuntime.serving.kserve.io/first
  after: {open-data-hub/initialization: DSCInitialization.dscinitialization.opendatahub.io/dscinitialization}
OdhDashboardConfig.opendatahub.io/odhdashboardconfig:
  spec: {notebookController: {storageClassName: notebook-storage}}
  after: {open-data-hub/notebook-storage: StorageClass/notebook-storage}
HardwareProfile.infrastructure.opendatahub.io/hardwareprofile:
  before: {open-data-hub/hardware-profile: InferenceService.serving.kserve.io/inferenceservice}
InferenceService.serving.kserve.io/inferenceservice:
  metadata: {annotations: {opendatahub.io/hardware-profile-name: main}}
