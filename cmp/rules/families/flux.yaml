version: 1
family: Flux
source: controlplaneio-fluxcd/flux-operator, its CRDs and those of the controllers
installed-by:
  - {charts: flux2, packages: flux, kinds: "*.*.toolkit.fluxcd.io"}
  - {charts: flux-operator, packages: flux-operator}
rules:
  - kind:
      - Bucket.source.toolkit.fluxcd.io
      - GitRepository.source.toolkit.fluxcd.io
      - HelmChart.source.toolkit.fluxcd.io
      - HelmRelease.helm.toolkit.fluxcd.io
      - HelmRepository.source.toolkit.fluxcd.io
      - ImagePolicy.image.toolkit.fluxcd.io
      - ImageRepository.image.toolkit.fluxcd.io
      - ImageUpdateAutomation.image.toolkit.fluxcd.io
      - Kustomization.kustomize.toolkit.fluxcd.io
      - OCIRepository.source.toolkit.fluxcd.io
      - Receiver.notification.toolkit.fluxcd.io
    gate: false
    health:
      It is Degraded whenever it is not Ready, as while it waits for a source or a dependency, and
      Suspended while suspended.
    pods: []
  - kind:
      - Bucket.source.toolkit.fluxcd.io
      - GitRepository.source.toolkit.fluxcd.io
      - HelmRepository.source.toolkit.fluxcd.io
      - ImageRepository.image.toolkit.fluxcd.io
      - OCIRepository.source.toolkit.fluxcd.io
      - Provider.notification.toolkit.fluxcd.io
      - Receiver.notification.toolkit.fluxcd.io
    references:
      - id: flux/credentials
        why: It is not Ready without its credentials.
        at: [spec.secretRef, spec.certSecretRef, spec.proxySecretRef, spec.verify.secretRef]
        to: Secret
  - kind:
      - HelmChart.source.toolkit.fluxcd.io
      - HelmRelease.helm.toolkit.fluxcd.io
      - ImageUpdateAutomation.image.toolkit.fluxcd.io
      - Kustomization.kustomize.toolkit.fluxcd.io
    references:
      - id: flux/source
        why: It is not Ready until its source has been fetched.
        at: [spec.sourceRef, spec.chart.spec.sourceRef, spec.chartRef]
        to:
          - GitRepository.source.toolkit.fluxcd.io
          - Bucket.source.toolkit.fluxcd.io
          - HelmChart.source.toolkit.fluxcd.io
          - HelmRepository.source.toolkit.fluxcd.io
          - OCIRepository.source.toolkit.fluxcd.io
        typed: true
        relation: supports
  # They install any object.
  - kind: [HelmRelease.helm.toolkit.fluxcd.io, Kustomization.kustomize.toolkit.fluxcd.io]
    opaque: true
    references:
      - id: flux/values
        why: Nothing is installed without the values that it reads.
        at: ["spec.postBuild.substituteFrom[]", "spec.valuesFrom[]"]
        to: [ConfigMap, Secret]
        typed: true
        strength: want
      - id: flux/key
        why: Nothing is installed without the key or the kubeconfig that it names.
        at: [spec.decryption.secretRef, spec.kubeConfig.secretRef]
        to: Secret
        strength: want
      - id: flux/account
        why: Objects are applied as this ServiceAccount.
        at: spec.serviceAccountName
        to: ServiceAccount
        relation: supports
        strength: want
  - kind: Kustomization.kustomize.toolkit.fluxcd.io
    references:
      - id: flux/kustomization-dependency
        why: It is Degraded until those that it depends on are Ready.
        at: spec.dependsOn[]
        to: Kustomization.kustomize.toolkit.fluxcd.io
        relation: supports
  - kind: HelmRelease.helm.toolkit.fluxcd.io
    references:
      - id: flux/release-dependency
        why: It is Degraded until those that it depends on are Ready.
        at: spec.dependsOn[]
        to: HelmRelease.helm.toolkit.fluxcd.io
        relation: supports
  - kind: HelmRelease.helm.toolkit.fluxcd.io
    when: {spec.suspend: [null, false]}
    makes:
      - id: flux/chart-kinds
        why: A release installs the CRDs of its chart.
        at: spec.chart.spec.chart
        by: chart
        kind: CustomResourceDefinition.apiextensions.k8s.io
      - id: flux/guessed-kinds
        why: A release that says what to do with CRDs probably defines the kinds that nothing else does.
        at: [spec.install.crds, spec.values.installCRDs]
        when: {.: [Create, CreateReplace, true]}
        name: "*"
        kind: CustomResourceDefinition.apiextensions.k8s.io
  - kind: ImagePolicy.image.toolkit.fluxcd.io
    references:
      - id: flux/scanned-repository
        why: A policy picks from the tags that its repository has scanned.
        at: spec.imageRepositoryRef
        to: ImageRepository.image.toolkit.fluxcd.io
        relation: supports
  - kind: Alert.notification.toolkit.fluxcd.io
    role: follower
    references:
      - id: flux/alert-provider
        why: An alert is sent through its provider.
        at: spec.providerRef
        to: Provider.notification.toolkit.fluxcd.io
        relation: supports
        strength: want
  - kind: [FluxInstance.fluxcd.controlplane.io, ResourceSet.fluxcd.controlplane.io]
    opaque: true
    pods: []
  - kind: FluxInstance.fluxcd.controlplane.io
    references:
      - id: flux/instance-secret
        why: The controllers and the first source are pulled with these Secrets.
        at: [spec.sync.pullSecret, spec.distribution.artifactPullSecret, spec.distribution.imagePullSecret]
        to: Secret
        strength: want
    makes:
      - id: flux/kinds
        why: An instance installs Flux's controllers with their CRDs.
        name: "*.toolkit.fluxcd.io"
        kind: CustomResourceDefinition.apiextensions.k8s.io
