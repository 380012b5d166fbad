group: source.toolkit.fluxcd.io
GitRepository/gitrepository:
  spec: {secretRef: {name: credentials}}
  after: {flux/credentials: Secret/credentials}
HelmChart/helmchart:
  spec: {sourceRef: {name: source}}
  after: {flux/source: GitRepository/source}
Kustomization.kustomize.toolkit.fluxcd.io/kustomization:
  spec:
    postBuild: {substituteFrom: [{name: values}]}
    decryption: {secretRef: {name: key}}
    serviceAccountName: account
    dependsOn: [{name: kustomization-dependency}]
  after:
    flux/account: ServiceAccount/account
    flux/key: Secret/key
    flux/kustomization-dependency: Kustomization.kustomize.toolkit.fluxcd.io/kustomization-dependency
    flux/values: ConfigMap/values
HelmRelease.helm.toolkit.fluxcd.io/helmrelease:
  spec: {dependsOn: [{name: release-dependency}], chart: {spec: {chart: velero}}, install: {crds: Create}}
  defines: {flux/chart-kinds: Schedule.velero.io/first, flux/guessed-kinds: Widget.example.com/first}
  after: {flux/release-dependency: HelmRelease.helm.toolkit.fluxcd.io/release-dependency}
ImagePolicy.image.toolkit.fluxcd.io/imagepolicy:
  spec: {imageRepositoryRef: {name: scanned-repository}}
  after: {flux/scanned-repository: ImageRepository.image.toolkit.fluxcd.io/scanned-repository}
Alert.notification.toolkit.fluxcd.io/alert:
  spec: {providerRef: {name: alert-provider}}
  after: {flux/alert-provider: Provider.notification.toolkit.fluxcd.io/alert-provider}
FluxInstance.fluxcd.controlplane.io/fluxinstance:
  spec: {sync: {pullSecret: instance-secret}}
  after: {flux/instance-secret: Secret/instance-secret}
  defines:
    flux/kinds:
      Alert.notification.toolkit.fluxcd.io/alert Bucket/first GitRepository/gitrepository GitRepository/source
      HelmChart/helmchart HelmRelease.helm.toolkit.fluxcd.io/helmrelease
      HelmRelease.helm.toolkit.fluxcd.io/release-dependency ImagePolicy.image.toolkit.fluxcd.io/imagepolicy
      ImageRepository.image.toolkit.fluxcd.io/scanned-repository
      Kustomization.kustomize.toolkit.fluxcd.io/kustomization
      Kustomization.kustomize.toolkit.fluxcd.io/kustomization-dependency
      Provider.notification.toolkit.fluxcd.io/alert-provider
