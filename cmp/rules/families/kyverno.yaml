version: 1
family: Kyverno
source: kyverno/kyverno, config/crds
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

  # They change or make objects that do not name them.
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
        relation: supports
        strength: want
  - kind: [ClusterPolicy.kyverno.io, Policy.kyverno.io]
    references:
      - id: kyverno/clone-source
        why: A rule copies this object.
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
        why: A generate rule makes this Secret.
        at: spec.rules[].generate
        when: {kind: Secret}
        namespace: "*"
        kind: Secret
      - id: kyverno/generated-config-map
        why: A generate rule makes this ConfigMap.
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
        why: A pod may be refused until its exception is there.
        by: app
        to: PodSpec
        relation: supports
        strength: hint
        reverse: true
