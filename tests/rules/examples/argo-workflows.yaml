group: argoproj.io
Workflow/seed:
  spec:
    serviceAccountName: runner
    workflowTemplateRef: {name: load}
    templates:
      - steps: [[{templateRef: {name: notify, clusterScope: true}}]]
      - container: {env: [{valueFrom: {secretKeyRef: {name: login}}}], envFrom: [{configMapRef: {name: settings}}]}
  after:
    pod/service-account: ServiceAccount/runner
    workflows/template: WorkflowTemplate/load
    workflows/cluster-template: ClusterWorkflowTemplate/notify
    workflows/nested-template: WorkflowTemplate/load ClusterWorkflowTemplate/notify
    workflows/secret: Secret/login
    workflows/config-map: ConfigMap/settings
WorkflowTemplate/load:
  spec:
    artifactRepositoryRef: {configMap: artifacts}
    templates:
      - inputs: {artifacts: [{s3: {accessKeySecret: {name: s3, key: id}}}]}
      - dag: {tasks: [{templateRef: {name: notify, clusterScope: true}}]}
  after:
    workflows/later-config-map: ConfigMap/artifacts
    workflows/later-secret: Secret/s3
    workflows/later-cluster-template: ClusterWorkflowTemplate/notify
CronWorkflow/nightly:
  spec: {workflowSpec: {workflowTemplateRef: {name: load}}}
  after: {workflows/later-template: WorkflowTemplate/load}
