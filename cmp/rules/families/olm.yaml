version: 1
family: Operator Lifecycle Manager
source:
  - operator-framework/api, crds
  - operator-framework/operator-controller, helm/olmv1/base
  - redhat-cop/gitops-catalog, for the names of packages
rules:
  - kind: [InstallPlan.operators.coreos.com, OperatorCondition.operators.coreos.com]
  - kind: ["*.olm.operatorframework.io", OLMConfig.operators.coreos.com, Operator.operators.coreos.com]
    scope: Cluster
    pods: []
  - kind: ClusterServiceVersion.operators.coreos.com
    opaque: true
    pods: []
  - kind: [ClusterExtension.olm.operatorframework.io, Subscription.operators.coreos.com]
    opaque: true
    makes:
      - id: olm/guessed-kinds
        why: An installed operator probably defines the kinds that nothing else does.
        name: "*"
        kind: &crd CustomResourceDefinition.apiextensions.k8s.io
      - id: olm/package-kinds
        why: The package installs the CRDs of its operator.
        at: [spec.name, spec.source.catalog.packageName]
        by: package
        kind: *crd

  - kind: Subscription.operators.coreos.com
    pods: []
    references:
      - id: olm/operator-group
        why: OLM installs nothing in a namespace that has no OperatorGroup.
        by: namespace
        to: OperatorGroup.operators.coreos.com
        relation: supports
      - id: olm/catalog
        why: A Subscription is Degraded until its CatalogSource serves the package.
        at: spec
        name: "{source}"
        namespace: "{sourceNamespace}"
        to: CatalogSource.operators.coreos.com
        relation: awaited
      - id: olm/operator-secret
        why: The operator does not start without the Secrets that it is given.
        at:
          - spec.config.**.secretKeyRef
          - spec.config.envFrom[].secretRef
          - spec.config.volumes[].secret.secretName
        to: Secret
      - id: olm/operator-config-map
        why: The operator does not start without the ConfigMaps that it is given.
        at:
          - spec.config.**.configMapKeyRef
          - spec.config.envFrom[].configMapRef
          - spec.config.volumes[].configMap
        to: ConfigMap
  - kind: OperatorGroup.operators.coreos.com
    references:
      - id: olm/group-account
        why: OLM installs the group's operators as this ServiceAccount.
        at: spec.serviceAccountName
        to: ServiceAccount
        relation: supports
  - kind: CatalogSource.operators.coreos.com
    references:
      - id: olm/catalog-secret
        why: A private catalog is not pulled without its Secret.
        at: spec.secrets[]
        to: Secret
      - id: olm/catalog-config-map
        why: The catalog is served from this ConfigMap.
        at: spec.configMap
        to: ConfigMap
  - kind: ClusterExtension.olm.operatorframework.io
    references:
      - id: olm/extension-namespace
        why: An extension is installed into a namespace that must exist.
        at: spec.namespace
        to: Namespace
      - id: olm/extension-catalog
        why: An extension is resolved from the cluster's catalogs.
        by: app
        to: ClusterCatalog.olm.operatorframework.io
        relation: awaited
        strength: want

  # Health checks
  - kind: Subscription.operators.coreos.com
    gate: true
    health: It is Progressing until its operator is installed, and Degraded while a catalog is unhealthy.
  - kind: Subscription.operators.coreos.com
    when: {spec.installPlanApproval: Manual}
    gate: false
    health: It is Progressing until someone approves its first InstallPlan.
