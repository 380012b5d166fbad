version: 1
family: Kyverno
source: kyverno/kyverno, config/crds
installed-by:
  charts: [kyverno]
rules:
  # What looks like a pod spec in a policy is a pattern.
  - kind: ["*.kyverno.io", "*.policies.kyverno.io", "*.reports.kyverno.io", "*.wgpolicyk8s.io"]
    pods: []
  - kind:
      - Cluster*.kyverno.io
      - ClusterEphemeralReport.reports.kyverno.io
      - ClusterPolicyReport.wgpolicyk8s.io
      - DeletingPolicy.policies.kyverno.io
      - GeneratingPolicy.policies.kyverno.io
      - GlobalContextEntry.kyverno.io
      - ImageValidatingPolicy.policies.kyverno.io
      - MutatingPolicy.policies.kyverno.io
      - ValidatingPolicy.policies.kyverno.io
    scope: Cluster

  # They change or create resources that do not name them.
  - kind: ["*GeneratingPolicy.policies.kyverno.io", "*MutatingPolicy.policies.kyverno.io"]
    opaque: true
  - kind: [ClusterPolicy.kyverno.io, Policy.kyverno.io]
    when: {"spec.rules[].mutate": "*"}
    opaque: true
  - kind: [ClusterPolicy.kyverno.io, Policy.kyverno.io]
    when: {"spec.rules[].generate": "*"}
    opaque: true

  - kind:
      - CleanupPolicy.kyverno.io
      - ClusterCleanupPolicy.kyverno.io
      - ClusterPolicy.kyverno.io
      - Policy.kyverno.io
    references:
      - id: kyverno/context-config-map
        why: A rule fails while the ConfigMap of its context is missing.
        at: spec.**.context[].configMap
        to: ConfigMap
        strength: want
      - id: kyverno/global-context
        why: A rule fails while the entry of its context is missing.
        at: spec.**.context[].globalReference
        to: GlobalContextEntry.kyverno.io
        strength: want
  - kind: [ClusterPolicy.kyverno.io, Policy.kyverno.io]
    references:
      - id: kyverno/clone-source
        why: A rule copies this resource.
        at: spec.rules[].generate
        name: "{clone.name}"
        namespace: "{clone.namespace}"
        typed: true
        strength: want
      - id: kyverno/verification-key
        why: Images are verified with the key, and fetched with the credentials, in these Secrets.
        at: ["spec.rules[].**.keys.secret", "spec.rules[].**.imageRegistryCredentials.secrets[]"]
        to: Secret
        strength: want
    makes:
      # The namespace is nearly always a variable.
      - id: kyverno/generated-secret
        why: A generate rule creates this Secret.
        at: spec.rules[].generate
        when: {kind: Secret}
        namespace: "*"
        kind: Secret
      - id: kyverno/generated-config-map
        why: A generate rule creates this ConfigMap.
        at: spec.rules[].generate
        when: {kind: ConfigMap}
        namespace: "*"
        kind: ConfigMap

  - kind: PolicyException.kyverno.io
    references:
      - id: kyverno/exception
        why: An exception names its policy, but must be there before the policy refuses anything.
        at: spec.exceptions[].policyName
        to: [ClusterPolicy.kyverno.io, Policy.kyverno.io]
        relation: supports
        strength: hint
        reverse: true
  - kind: [PolicyException.kyverno.io, PolicyException.policies.kyverno.io]
    references:
      - id: kyverno/excepted-pods
        why: A workload may be refused until its exception is there.
        by: app
        to: &workloads [PodSpec, CronJob.batch]
        relation: precedes
        strength: hint
        reverse: true
  - kind: PolicyException.kyverno.io
    references:
      - id: kyverno/excepted-ingress
        why: An Ingress may be refused until its exception is there.
        when: {"spec.match.**.kinds[]": Ingress}
        by: app
        to: Ingress.networking.k8s.io
        relation: precedes
        strength: hint
        reverse: true
  # These kinds go into an early wave. Refused there, they would keep the sync from reaching the exception.
  - kind: PolicyException.kyverno.io
    when:
      spec.match.**.kinds[]:
        - ClusterRole
        - ClusterRoleBinding
        - ConfigMap
        - NetworkPolicy
        - PersistentVolume
        - Role
        - RoleBinding
        - Secret
        - Service
        - ServiceAccount
    role: passive

  # A policy that also refuses things, or calls a Service, could block the workloads that it went ahead of.
  - kind: [ClusterPolicy.kyverno.io, Policy.kyverno.io]
    when:
      spec.rules[].mutate: "*"
      spec.rules[].validate: null
      spec.rules[].verifyImages: null
      spec.**.apiCall.service: null
    references:
      - id: kyverno/mutated-pods
        why: A workload that is admitted before a mutation runs without it.
        by: namespace
        to: *workloads
        relation: precedes
        strength: hint
        reverse: true
  - kind: "*MutatingPolicy.policies.kyverno.io"
    references:
      - id: kyverno/cel-mutated-pods
        why: A workload that is admitted before a mutation runs without it.
        by: namespace
        to: *workloads
        relation: precedes
        strength: hint
        reverse: true

  # Health checks
  - kind: Policy.kyverno.io
    gate: true
    health: It is Progressing until Kyverno has added it to its webhooks.
