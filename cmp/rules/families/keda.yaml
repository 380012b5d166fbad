version: 1
family: KEDA
source: kedacore/keda, config/crd/bases
installed-by:
  charts: [keda]
  packages: [keda, openshift-custom-metrics-autoscaler-operator]
rules:
  - kind: ScaledObject.keda.sh
    role: follower
    references:
      - id: keda/target
        why: A ScaledObject without its target is Degraded.
        at: spec.scaleTargetRef
        to: [Deployment.apps, StatefulSet.apps, Rollout.argoproj.io]
        typed: true
        relation: followed
  - kind: ScaledJob.keda.sh
    role: follower
    pods: spec.jobTargetRef.template.spec
    idle: true
  - kind:
      - CloudEventSource.eventing.keda.sh
      - ClusterCloudEventSource.eventing.keda.sh
      - ScaledJob.keda.sh
      - ScaledObject.keda.sh
    references:
      - id: keda/authentication
        why: A trigger is not ready without its authentication.
        at: [spec.authenticationRef, "spec.triggers[].authenticationRef"]
        to: [TriggerAuthentication.keda.sh, ClusterTriggerAuthentication.keda.sh]
        typed: true
  - kind: [TriggerAuthentication.keda.sh, ClusterTriggerAuthentication.keda.sh]
    references:
      - id: keda/secret
        why: A trigger reads its credentials from this Secret.
        at: ["spec.secretTargetRef[]", spec.**.secretKeyRef]
        to: Secret
      - id: keda/config-map
        why: A trigger reads its parameters from this ConfigMap.
        at: spec.configMapTargetRef[]
        to: ConfigMap
      - id: keda/account
        why: A trigger logs in with a token of this ServiceAccount.
        at: spec.**.serviceAccountName
        to: ServiceAccount
        relation: supports
  - kind: [ClusterCloudEventSource.eventing.keda.sh, ClusterTriggerAuthentication.keda.sh]
    scope: Cluster

  # Health checks
  - kind: [ScaledJob.keda.sh, ScaledObject.keda.sh]
    gate: false
    health: It is Degraded while a trigger cannot be read, and Suspended while it is paused.
