group: kyverno.io
Secret/ops/pattern:
ClusterPolicy/images:
  spec:
    rules:
      - context: [{configMap: {name: registries, namespace: ops}}, {globalReference: {name: nodes}}]
        verifyImages: [{attestors: [{entries: [{keys: {secret: {name: cosign, namespace: ops}}}]}]}]
      - validate: {pattern: {spec: {containers: [{envFrom: [{secretRef: {name: pattern}}]}]}}}
  after:
    kyverno/context-config-map: ConfigMap/ops/registries
    kyverno/global-context: GlobalContextEntry/nodes
    kyverno/verification-key: Secret/ops/cosign
ClusterPolicy/defaults:
  spec:
    rules:
      - generate: {apiVersion: v1, kind: Secret, name: registry, namespace: "{{request.object.metadata.name}}", clone: {name: source, namespace: ops}}
      - generate: {apiVersion: v1, kind: ConfigMap, name: region, namespace: "{{request.object.metadata.name}}"}
  after: {kyverno/clone-source: Secret/ops/source}
  makes: {kyverno/generated-secret: Secret/shop/registry, kyverno/generated-config-map: ConfigMap/shop/region}
PolicyException/legacy:
  spec: {exceptions: [{policyName: images}], match: {any: [{resources: {kinds: [Ingress]}}]}}
  before:
    kyverno/exception: ClusterPolicy/images
    kyverno/excepted-pods: Deployment/legacy Deployment/shop/web CronJob/report
    kyverno/excepted-ingress: Ingress/legacy
ClusterPolicy/proxy:
  spec: {rules: [{mutate: {}}]}
  before: {kyverno/mutated-pods: Deployment/legacy Deployment/shop/web CronJob/report}
Policy/shop/labels:
  spec: {rules: [{mutate: {}}]}
  before: {kyverno/mutated-pods: Deployment/shop/web}
ClusterPolicy/also-refuses: {spec: {rules: [{mutate: {}}, {validate: {}}]}}
ClusterPolicy/asks-a-server: {spec: {rules: [{mutate: {}, context: [{apiCall: {service: {url: "http://legacy"}}}]}]}}
MutatingPolicy.policies.kyverno.io/limits:
  before: {kyverno/cel-mutated-pods: Deployment/legacy Deployment/shop/web CronJob/report}
