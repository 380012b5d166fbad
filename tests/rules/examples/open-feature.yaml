group: core.openfeature.dev
FeatureFlagSource/featureflagsource:
  spec: {sources: [{source: flags}]}
  after: {open-feature/flags: FeatureFlag/flags}
  before: {open-feature/injected: Deployment/injected}
Deployment/injected:
  spec: {template: {metadata: {annotations: {openfeature.dev/enabled: "true"}}, spec: {}}}
Flagd/flagd:
  spec: {featureFlagSource: server-source}
  makes: {open-feature/service: Service/flagd}
  after: {open-feature/server-source: FeatureFlagSource/server-source}
FeatureFlagSource/server-source:
  before: {open-feature/injected: Deployment/injected}
