group: tekton.dev
Task/build:
  spec:
    steps: [{ref: {name: clone}}, {env: [{valueFrom: {secretKeyRef: {name: token}}}]}]
    volumes: [{configMap: {name: settings}}]
  after: {tekton/step-action: StepAction/clone, tekton/step-secret: Secret/token, tekton/step-config-map: ConfigMap/settings}
Pipeline/release:
  spec: {tasks: [{taskRef: {name: build}}], finally: [{taskRef: {name: notify, kind: ClusterTask}}]}
  after: {tekton/task: Task/build ClusterTask/notify}
PipelineRun/first:
  spec:
    pipelineRef: {name: release}
    taskRunTemplate: {serviceAccountName: runner}
    workspaces: [{secret: {secretName: git}}, {configMap: {name: settings}}, {persistentVolumeClaim: {claimName: cache}}]
  after:
    tekton/run-pipeline: Pipeline/release
    tekton/run-definitions: &definitions Task/build ClusterTask/notify StepAction/clone
    tekton/run-account: ServiceAccount/runner
    tekton/workspace-secret: Secret/git
    tekton/workspace-config-map: ConfigMap/settings
    tekton/workspace-claim: PersistentVolumeClaim/cache
TaskRun/once:
  spec: {taskRef: {name: build}}
  after: {tekton/run-task: Task/build, tekton/run-definitions: *definitions}
EventListener.triggers.tekton.dev/hooks:
  spec: {serviceAccountName: hooks, triggers: [{triggerRef: push}]}
  after: {tekton/trigger-account: ServiceAccount/hooks, tekton/trigger: Trigger.triggers.tekton.dev/push}
  makes: {tekton/listener-service: Service/el-hooks}
Trigger.triggers.tekton.dev/push:
  spec:
    template: {ref: release}
    bindings: [{ref: commit}, {name: branch, value: main}]
    interceptors: [{ref: {name: github}, params: [{name: secretRef, value: {secretName: hook, secretKey: token}}]}]
  after:
    tekton/trigger-template: TriggerTemplate.triggers.tekton.dev/release
    tekton/trigger-binding: TriggerBinding.triggers.tekton.dev/commit
    tekton/interceptor: ClusterInterceptor.triggers.tekton.dev/github
    tekton/interceptor-secret: Secret/hook
ClusterInterceptor.triggers.tekton.dev/github:
  spec: {clientConfig: {service: {name: interceptors, namespace: tekton}}}
  after: {tekton/interceptor-service: Service/tekton/interceptors}
Repository.pipelinesascode.tekton.dev/shop:
  spec: {git_provider: {webhook_secret: {name: hook}}}
  after: {tekton/repository-secret: Secret/hook}
TektonPipeline.operator.tekton.dev/pipeline:
  defines: {tekton/pipeline-kinds: Task/build ClusterTask/notify StepAction/clone Pipeline/release PipelineRun/first TaskRun/once}
TektonTrigger.operator.tekton.dev/trigger:
  defines:
    tekton/trigger-kinds: >-
      EventListener.triggers.tekton.dev/hooks Trigger.triggers.tekton.dev/push TriggerTemplate.triggers.tekton.dev/release
      TriggerBinding.triggers.tekton.dev/commit ClusterInterceptor.triggers.tekton.dev/github
