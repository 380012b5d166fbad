# Sources in ./repository, by name. `since` is the first Argo CD release that renders one this way.
helm-detected:
  path: chart
helm-release-name:
  path: chart
  helm:
    releaseName: other
    version: v3
helm-value-files:
  path: chart
  helm:
    valueFiles: [layers/z.yaml, ../shared/values.yaml, $ARGOCD_APP_NAMESPACE.yaml]
helm-value-file-from-the-root:
  path: chart
  helm:
    valueFiles: [demo.yaml, /shared/values.yaml]
helm-value-file-through-a-link:
  path: chart
  helm:
    valueFiles: [linked.yaml]
helm-missing-value-files:
  path: chart
  helm:
    ignoreMissingValueFiles: true
    valueFiles: [absent.yaml, demo.yaml, /absent/too.yaml]
helm-value-file-glob:
  since: "3.4"
  path: chart
  helm:
    valueFiles: ["layers/**/*.yaml"]
helm-value-file-named-beside-a-glob:
  since: "3.4"
  path: chart
  helm:
    ignoreMissingValueFiles: true
    valueFiles: [layers/z.yaml, "layers/*.yaml", "absent/*.yaml"]
helm-values-text:
  path: chart
  helm:
    valueFiles: [demo.yaml]
    values: |
      winner: inline  # beats the files
      untouched: $ARGOCD_APP_NAME
      nested:
        dropped: null
helm-values-object:
  path: chart
  helm:
    values: "ignored: true"
    valuesObject:
      quoted: ["on", "0644", "1e3", "1_000", "12:30:45", "2024-01-01", "null", "", "=", "<<", "0o17"]
      numbers: [1, -1.5, 12345678901]
      text: "two\nlines \t\u00e9 \U0001F600 <&>\n\n"
      empty: {list: [], map: {}}
      nested: {dropped: null}
helm-parameters:
  path: chart
  helm:
    values: "winner: inline"
    parameters:
      - {name: winner, value: first}
      - {name: winner, value: last}
      - {name: number, value: "7"}
      - {name: text, value: "7", forceString: true}
      - {name: nested.dropped, value: "null"}
      - {name: 'dotted\.key', value: "--not=a-flag"}
      - {name: "items[1].name", value: x}
      - {name: blank}
helm-parameter-escapes:
  path: chart
  helm:
    parameters:
      - {name: commas, value: 'a,b\,c'}
      - {name: list, value: "{a,b}"}
      - {name: app, value: "$ARGOCD_APP_NAME/${ARGOCD_APP_REVISION_SHORT}/$ARGOCD_APP_SOURCE_PATH"}
      - {name: source, value: "$ARGOCD_APP_SOURCE_REPO_URL $ARGOCD_APP_SOURCE_TARGET_REVISION $ARGOCD_APP_PROJECT_NAME"}
      - {name: hidden, value: "[$HOME$PATH$KUBE_VERSION$ARGOCD_APP_PARAMETERS]"}
      - {name: dollars, value: "$$5 $1x ${} $ $-a ${$} ${open $"}
helm-precedence-of-parameters:
  path: chart
  helm:
    fileParameters:
      - {name: file, path: "motd, with a comma.txt"}
      - {name: rooted, path: /chart/$ARGOCD_APP_NAMESPACE.yaml}
    parameters:
      - {name: file, value: string, forceString: true}
      - {name: winner, value: string, forceString: true}
      - {name: winner, value: plain}
helm-skip-crds:
  path: chart
  helm:
    skipCrds: true
helm-skip-tests-and-schema:
  since: "2.14"
  path: chart
  helm:
    skipTests: true
    skipSchemaValidation: true
    values: "count: many"
helm-capabilities:
  since: "3.2"
  path: chart
  helm:
    namespace: elsewhere
    kubeVersion: v1.29.3-eks.1
    apiVersions: [example.com/v1/Widget]
helm-local-dependency:
  path: umbrella
  helm:
    values: "echo: {winner: umbrella}"
helm-named-over-kustomize:
  path: both
  helm:
    releaseName: named

kustomize-detected:
  path: overlay
kustomize-detected-over-helm:
  path: both
kustomize-names:
  path: overlay
  kustomize:
    namePrefix: pre-
    nameSuffix: -post
    namespace: elsewhere
kustomize-images-and-replicas:
  path: overlay
  kustomize:
    images: ["example.com/web:$ARGOCD_APP_REVISION_SHORT_8", "proxy=example.com/proxy:2"]
    replicas:
      - {name: web, count: 0}
kustomize-replicas-as-text:
  path: overlay
  kustomize:
    replicas:
      - {name: web, count: "3"}
kustomize-labels:
  path: overlay
  kustomize:
    commonLabels: {team: blue, app.kubernetes.io/part-of: $ARGOCD_APP_NAME}
    forceCommonLabels: true
kustomize-labels-without-selector:
  since: "3.0"
  path: overlay
  kustomize:
    commonLabels: {tier: "1"}
    labelWithoutSelector: true
    labelIncludeTemplates: true
kustomize-annotations:
  path: overlay
  kustomize:
    commonAnnotations: {owner: blue, link: "https://example.com/a,b?c=$ARGOCD_APP_NAME"}
    forceCommonAnnotations: true
kustomize-annotations-substituted:
  path: overlay
  kustomize:
    commonAnnotations: {app: "${ARGOCD_APP_NAME} $$"}
    commonAnnotationsEnvsubst: true
kustomize-patches:
  path: overlay
  kustomize:
    patches:
      - target: {group: apps, version: v1, kind: Deployment, name: web, namespace: default}
        patch: |-
          - {op: add, path: /spec/minReadySeconds, value: 2}
          - {op: add, path: /metadata/labels, value: {pick: me}}
          - {op: add, path: /metadata/annotations, value: {pick: me}}
      - target: {labelSelector: pick=me, annotationSelector: pick=me}
        path: pause.yaml
        options: {allowNameChange: true}
kustomize-components:
  path: overlay
  kustomize:
    components: [../component]
kustomize-missing-components:
  since: "3.0"
  path: overlay
  kustomize:
    components: [../absent, ../component, ../../outside]
    ignoreMissingComponents: true
kustomize-with-helm:
  since: "2.13"
  path: inflated
kustomize-with-helm-capabilities:
  since: "2.13"
  path: inflated
  kustomize:
    kubeVersion: 1.28.0
    apiVersions: [example.com/v1/Widget]

directory-detected:
  path: plain
directory-recurse:
  path: plain
  directory:
    recurse: true
directory-include-and-exclude:
  path: plain
  directory:
    recurse: true
    include: "{*.yaml,?.json}"
    exclude: "*/tests/*"
directory-skip-marker:
  since: "3.1"
  path: marked
directory-jsonnet:
  path: jsonnet
  directory:
    jsonnet:
      libs: [libs/one, /libs/two]
      extVars:
        - {name: app, value: $ARGOCD_APP_NAME}
        - {name: sum, value: 1 + 2, code: true}
      tlas:
        - {name: tier, value: "${ARGOCD_APP_NAMESPACE}"}
        - {name: sizes, value: "[1, 2]", code: true}
