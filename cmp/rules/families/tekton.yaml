version: 1
family: Tekton
source:
  - tektoncd/pipeline, config/300-crds
  - tektoncd/triggers, pkg/apis/triggers
  - tektoncd/operator, config/base/generated-crds
  - openshift-pipelines/pipelines-as-code, config
installed-by:
  - charts: [tekton-pipeline]
    kinds: ["*.resolution.tekton.dev", "*.tekton.dev"]
  - charts: [tekton-operator]
    packages: [tektoncd-operator]
    kinds: ["*.operator.tekton.dev"]
  - packages: [openshift-pipelines-operator-rh]
    kinds: ["*.*.tekton.dev", "*.tekton.dev"]
rules:
  - kind: ["*.tekton.dev", "*.triggers.tekton.dev", ResolutionRequest.resolution.tekton.dev]
    pods: []
  - kind:
      - ClusterInterceptor.triggers.tekton.dev
      - ClusterTask.tekton.dev
      - ClusterTriggerBinding.triggers.tekton.dev
    scope: Cluster
  - kind: "*.tekton.dev"
    references:
      - id: tekton/step-secret
        why: A step does not start without the Secrets that it reads.
        at:
          - spec.**.envFrom[].secretRef
          - spec.**.imagePullSecrets[]
          - spec.**.secretKeyRef
          - spec.**.volumes[].secret.secretName
        to: Secret
        strength: want
      - id: tekton/step-config-map
        why: A step does not start without the ConfigMaps that it reads.
        at: [spec.**.configMapKeyRef, "spec.**.envFrom[].configMapRef", "spec.**.volumes[].configMap"]
        to: ConfigMap
        strength: want
  - kind: [ClusterTask.tekton.dev, Pipeline.tekton.dev, Task.tekton.dev]
    references:
      - id: tekton/task
        why: A pipeline runs these tasks.
        at: spec.*[].taskRef
        when: &local {resolver: null}
        to: &tasks [Task.tekton.dev, ClusterTask.tekton.dev]
        typed: true
        relation: supports
      - id: tekton/step-action
        why: A task runs these actions.
        at: spec.**.steps[].ref
        when: *local
        to: StepAction.tekton.dev
        relation: supports

  - kind: [CustomRun.tekton.dev, PipelineRun.tekton.dev, TaskRun.tekton.dev]
    role: job
    references:
      - id: tekton/run-pipeline
        why: A run fails, and is not retried, if its pipeline is missing when it starts.
        at: spec.pipelineRef
        when: *local
        to: Pipeline.tekton.dev
        relation: precedes
      - id: tekton/run-task
        why: A run fails, and is not retried, if its task is missing when it starts.
        at: spec.**.taskRef
        when: *local
        to: *tasks
        typed: true
        relation: precedes
      - id: tekton/run-definitions
        why: A run fails, and is not retried, if a Task or StepAction that it uses indirectly is missing.
        by: namespace
        to: [ClusterTask.tekton.dev, StepAction.tekton.dev, Task.tekton.dev]
        relation: precedes
        strength: hint
      - id: tekton/run-account
        why: A run fails if its ServiceAccount is missing.
        at: spec.**.serviceAccountName
        to: ServiceAccount
        relation: precedes
      - id: tekton/workspace-secret
        why: A run's pods do not start without their workspaces.
        at: spec.workspaces[].secret
        name: "{secretName}"
        to: Secret
      - id: tekton/workspace-config-map
        why: A run's pods do not start without their workspaces.
        at: spec.workspaces[].configMap
        to: ConfigMap
      - id: tekton/workspace-claim
        why: A run's pods are not scheduled without their PersistentVolumeClaims.
        at: spec.workspaces[].persistentVolumeClaim.claimName
        to: PersistentVolumeClaim
        relation: supports

  - kind: [EventListener.triggers.tekton.dev, Trigger.triggers.tekton.dev]
    references:
      - id: tekton/trigger
        why: A listener drops events until its triggers are there.
        at: spec.triggers[].triggerRef
        to: Trigger.triggers.tekton.dev
        relation: supports
      - id: tekton/trigger-template
        why: A trigger creates its resources from this template.
        at: spec.**.template.ref
        to: TriggerTemplate.triggers.tekton.dev
        relation: supports
      - id: tekton/trigger-binding
        why: A trigger takes its parameters from these bindings.
        at: spec.**.bindings[]
        when: {ref: "*"}
        name: "{ref}"
        to: [TriggerBinding.triggers.tekton.dev, ClusterTriggerBinding.triggers.tekton.dev]
        typed: true
        relation: supports
      - id: tekton/interceptor
        why: A trigger passes each event through these interceptors.
        at: spec.**.interceptors[].ref
        to: [ClusterInterceptor.triggers.tekton.dev, Interceptor.triggers.tekton.dev]
        relation: supports
        strength: want
      - id: tekton/interceptor-secret
        why: An interceptor checks events against this Secret.
        at: spec.**.interceptors[].params[].value.secretName
        to: Secret
        strength: want
      - id: tekton/trigger-account
        why: A listener runs, and a trigger acts, as this ServiceAccount.
        at: spec.**.serviceAccountName
        to: ServiceAccount
        relation: supports
  - kind: EventListener.triggers.tekton.dev
    role: workload
    makes:
      - id: tekton/listener-service
        why: A listener has a Service.
        name: "el-{metadata.name}"
        kind: Service
  - kind: [ClusterInterceptor.triggers.tekton.dev, Interceptor.triggers.tekton.dev]
    references:
      - id: tekton/interceptor-service
        why: An interceptor is served by this Service.
        at: spec.clientConfig.service
        to: Service
        relation: followed
        strength: want

  - kind: Repository.pipelinesascode.tekton.dev
    references:
      - id: tekton/repository-secret
        why: Pipelines as Code drops a repository's events until its Secrets are there.
        at:
          - spec.git_provider.secret
          - spec.git_provider.webhook_secret
          - spec.incoming[].secret
          - spec.params[].secret_ref
        to: Secret
        strength: want
  # They install Tekton's controllers and CRDs.
  - kind: "*.operator.tekton.dev"
    scope: Cluster
    opaque: true
    pods: []
  - kind: [TektonConfig.operator.tekton.dev, TektonPipeline.operator.tekton.dev]
    makes:
      - id: tekton/pipeline-kinds
        why: The operator installs the CRDs of Tekton Pipelines.
        name: "*"
        suffixes: [Pipeline.tekton.dev, Run.tekton.dev, StepAction.tekton.dev, Task.tekton.dev]
        kind: &crd CustomResourceDefinition.apiextensions.k8s.io
  - kind: [TektonConfig.operator.tekton.dev, TektonTrigger.operator.tekton.dev]
    makes:
      - id: tekton/trigger-kinds
        why: The operator installs the CRDs of Tekton Triggers.
        name: "*.triggers.tekton.dev"
        kind: *crd
