version: 1
family: OpenFeature operator
source: open-feature/open-feature-operator, config/crd/bases
installed-by:
  charts: open-feature-operator
rules:
  # A flagd that someone deploys reads them through the API, and is not ready without them.
  - kind: FeatureFlag.core.openfeature.dev
    opaque: true
  - kind: [FeatureFlagSource.core.openfeature.dev, InProcessConfiguration.core.openfeature.dev]
    references:
      - id: open-feature/injected
        why: The webhook refuses a pod that names settings which are missing.
        by: app
        to: PodSpec
        target-when: {'**.annotations["openfeature.dev/enabled"]': "true"}
        relation: precedes
        strength: want
        reverse: true
  - kind: FeatureFlagSource.core.openfeature.dev
    references:
      - id: open-feature/flags
        why: The webhook refuses a pod whose flags are missing.
        at: spec.sources[].source
        to: FeatureFlag.core.openfeature.dev
        relation: supports
        strength: want
  - kind: Flagd.core.openfeature.dev
    role: workload
    references:
      - id: open-feature/server-source
        why: A server is not made without its source.
        at: spec.featureFlagSource
        to: FeatureFlagSource.core.openfeature.dev
    makes:
      - id: open-feature/service
        why: A server has a Service of its own name.
        at: metadata.name
        kind: Service
