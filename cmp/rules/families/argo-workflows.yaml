version: 1
family: Argo Workflows
source: argoproj/argo-workflows, manifests/base/crds/full
installed-by:
  charts: [argo-workflows]
rules:
  - kind: [WorkflowArtifactGCTask.argoproj.io, WorkflowTaskResult.argoproj.io, WorkflowTaskSet.argoproj.io]
    pods: []
  # A Workflow's spec holds its ServiceAccount, volumes and pull Secrets where a pod spec does.
  - kind: Workflow.argoproj.io
    role: job
    pods: spec
    references:
      # Only preferred, because a step may be skipped, or read what an earlier step created.
      - id: workflows/secret
        why: A step does not start without the Secrets that it reads.
        at: &secrets
          - spec.**.accessKeySecret
          - spec.**.accountKeySecret
          - spec.**.caSecret
          - spec.**.clientCert.*
          - spec.**.oauth2.clientIDSecret
          - spec.**.oauth2.clientSecretSecret
          - spec.**.envFrom[].secretRef
          - spec.**.passwordSecret
          - spec.**.secretKeyRef
          - spec.**.secretKeySecret
          - spec.**.serviceAccountKeySecret
          - spec.**.sshPrivateKeySecret
          - spec.**.templates[].volumes[].secret.secretName
          - spec.**.usernameSecret
        to: Secret
        strength: want
      - id: workflows/config-map
        why: A step does not start without the ConfigMaps that it reads.
        at: &config-maps
          - spec.**.artifactRepositoryRef.configMap
          - spec.**.configMapKeyRef
          - spec.**.envFrom[].configMapRef
          - spec.**.templates[].volumes[].configMap
        to: ConfigMap
        strength: want
      # Argo CD applies the kinds of one wave that it does not rank in the order of their names.
      - id: workflows/template
        why: A Workflow fails, and is not retried, if its template is missing when it starts.
        at: [spec.workflowTemplateRef, spec.**.templateRef]
        when: &namespaced {clusterScope: [null, false]}
        to: WorkflowTemplate.argoproj.io
        relation: precedes
      - id: workflows/cluster-template
        why: A Workflow fails, and is not retried, if its template is missing when it starts.
        at: [spec.workflowTemplateRef, spec.**.templateRef]
        when: &cluster-wide {clusterScope: true}
        to: ClusterWorkflowTemplate.argoproj.io
        relation: precedes
      - id: workflows/nested-template
        why: A Workflow fails, and is not retried, if a template that it uses indirectly is missing.
        by: namespace
        to: [ClusterWorkflowTemplate.argoproj.io, WorkflowTemplate.argoproj.io]
        relation: precedes
        strength: hint

  - kind: WorkflowTemplate.argoproj.io
    pods: spec
    idle: true
  - kind: ClusterWorkflowTemplate.argoproj.io
    scope: Cluster
    pods: []
  - kind: CronWorkflow.argoproj.io
    role: workload
    pods: spec.workflowSpec
    idle: true
  - kind: [CronWorkflow.argoproj.io, WorkflowTemplate.argoproj.io]
    references:
      - id: workflows/later-secret
        why: The Workflows created from this read the Secret.
        at: *secrets
        to: Secret
        strength: want
      - id: workflows/later-config-map
        why: The Workflows created from this read the ConfigMap.
        at: *config-maps
        to: ConfigMap
        strength: want
  - kind:
      - ClusterWorkflowTemplate.argoproj.io
      - CronWorkflow.argoproj.io
      - WorkflowEventBinding.argoproj.io
      - WorkflowTemplate.argoproj.io
    references:
      - id: workflows/later-template
        why: The Workflows created from this fail without the template.
        at: [spec.**.workflowTemplateRef, spec.**.templateRef]
        when: *namespaced
        to: WorkflowTemplate.argoproj.io
        relation: supports
      - id: workflows/later-cluster-template
        why: The Workflows created from this fail without the template.
        at: [spec.**.workflowTemplateRef, spec.**.templateRef]
        when: *cluster-wide
        to: ClusterWorkflowTemplate.argoproj.io
        relation: supports

  # Health checks
  - kind: Workflow.argoproj.io
    gate: true
    health: It is Progressing until it succeeds, and Degraded if it fails.
  - kind: Workflow.argoproj.io
    when: {spec.suspend: true}
    gate: false
    health: A suspended Workflow is Progressing until someone resumes it.
  - kind: Workflow.argoproj.io
    when: {"spec.templates[].suspend": "*"}
    gate: false
    health: It is Progressing at a suspend step, which may wait for a person.
  - kind: CronWorkflow.argoproj.io
    gate: false
    health: It is Degraded after a scheduled Workflow could not be submitted.
