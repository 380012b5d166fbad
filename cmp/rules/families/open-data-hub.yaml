version: 1
family: Open Data Hub
source:
  - opendatahub-io/opendatahub-operator, its OLM bundle and api
  - opendatahub-io/odh-dashboard, manifests
installed-by:
  packages: [opendatahub-operator, rhods-operator]
rules:
  - kind:
      - DSCInitialization.dscinitialization.opendatahub.io
      - DataScienceCluster.datasciencecluster.opendatahub.io
    scope: Cluster
    opaque: true
  - kind: DataScienceCluster.datasciencecluster.opendatahub.io
    references:
      - id: open-data-hub/initialization
        why: No component is installed until the platform is initialised.
        by: app
        to: DSCInitialization.dscinitialization.opendatahub.io
        relation: awaited
        strength: want
    makes:
      - id: open-data-hub/dashboard-kinds
        why: The dashboard brings its own CRDs.
        when: {spec.components.dashboard.managementState: Managed}
        name: Odh*.opendatahub.io
        kind: CustomResourceDefinition.apiextensions.k8s.io
      - id: open-data-hub/serving-kinds
        why: The KServe component brings its own CRDs.
        when: {spec.components.kserve.managementState: Managed}
        name: "*.serving.kserve.io"
        kind: CustomResourceDefinition.apiextensions.k8s.io
      - id: open-data-hub/notebook-kind
        why: The workbenches component brings its own CRD.
        when: {spec.components.workbenches.managementState: Managed}
        name: Notebook.kubeflow.org
        kind: CustomResourceDefinition.apiextensions.k8s.io
  - kind: Auth.services.platform.opendatahub.io
    scope: Cluster
  - kind: OdhDashboardConfig.opendatahub.io
    references:
      - id: open-data-hub/notebook-storage
        why: New workbenches get their volumes from this class.
        at: spec.notebookController.storageClassName
        to: StorageClass.storage.k8s.io
        relation: supports
        strength: hint
  - kind:
      - OdhApplication.dashboard.opendatahub.io
      - OdhDocument.dashboard.opendatahub.io
      - OdhQuickStart.console.openshift.io
    role: follower
  - kind: HardwareProfile.infrastructure.opendatahub.io
    references:
      - id: open-data-hub/hardware-profile
        why:
          A webhook copies the profile into the workload that names it, and refuses one whose profile is
          missing.
        by: app
        to: [InferenceService.serving.kserve.io, Notebook.kubeflow.org]
        target-when: {'metadata.annotations["opendatahub.io/hardware-profile-name"]': "*"}
        strength: hint
        reverse: true
