version: 1
family: K3s Helm controller
source: k3s-io/helm-controller, pkg/crds
installed-by:
  platform: K3s
rules:
  - kind: HelmChart.helm.cattle.io
    opaque: true
    pods: []
    references:
      - id: k3s/chart-secret
        why: The chart is not installed without its credentials and values.
        at: [spec.authSecret, spec.dockerRegistrySecret, "spec.valuesSecrets[]"]
        to: Secret
        strength: want
    makes:
      - id: k3s/chart-kinds
        why: It installs the CRDs of its chart.
        at: spec.chart
        by: chart
        kind: CustomResourceDefinition.apiextensions.k8s.io
      - id: k3s/guessed-kinds
        why: An installed chart probably defines the kinds that nothing else does.
        name: "*"
        kind: CustomResourceDefinition.apiextensions.k8s.io
  - kind: HelmChartConfig.helm.cattle.io
    opaque: true
    references:
      - id: k3s/chart-values
        why: The chart of the same name is installed with these values.
        at: metadata.name
        to: HelmChart.helm.cattle.io
        relation: supports
        strength: want
        reverse: true
