group: helm.cattle.io
HelmChart/helmchart:
  spec: {authSecret: {name: chart-secret}, chart: velero}
  defines: {k3s/chart-kinds: Schedule.velero.io/first, k3s/guessed-kinds: Widget.example.com/first}
  after: {k3s/chart-secret: Secret/chart-secret}
HelmChartConfig/helmchartconfig:
  before: {k3s/chart-values: HelmChart/helmchartconfig}
HelmChart/helmchartconfig:
  defines: {k3s/guessed-kinds: Widget.example.com/first}
