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

  - kind: Subscription.operators.coreos.com
    pods: []
    references:
      - id: olm/operator-group
        why: OLM installs nothing in a namespace that has no operator group.
        by: namespace
        to: OperatorGroup.operators.coreos.com
        relation: supports
      - id: olm/catalog
        why: A subscription is Degraded until its catalog serves the package.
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
    # The guess leaves out kinds that rules know, so their packages are named here.
    makes:
      - id: olm/cert-manager-kinds
        why: This package installs cert-manager.
        when: {spec.name: openshift-cert-manager-operator}
        name: "*.cert-manager.io"
        kind: *crd
      - id: olm/strimzi-kinds
        why: This package installs Strimzi.
        when: {spec.name: [amq-streams, strimzi-kafka-operator]}
        name: "*.kafka.strimzi.io"
        kind: *crd
      - id: olm/crunchy-kinds
        why: This package installs Crunchy Postgres.
        when: {spec.name: crunchy-postgres-operator}
        name: "*.postgres-operator.crunchydata.com"
        kind: *crd
      - id: olm/eck-kinds
        why: This package installs ECK.
        when: {spec.name: elasticsearch-eck-operator-certified}
        name: "*.k8s.elastic.co"
        kind: *crd
      - id: olm/external-secrets-kinds
        why: This package installs External Secrets.
        when: {spec.name: external-secrets-operator}
        name: "*.external-secrets.io"
        kind: *crd
      - id: olm/keda-kinds
        why: This package installs KEDA.
        when: {spec.name: openshift-custom-metrics-autoscaler-operator}
        name: "*.keda.sh"
        kind: *crd
      - id: olm/knative-kinds
        why: This package installs Knative.
        when: {spec.name: serverless-operator}
        name: "*.knative.dev"
        kind: *crd
      - id: olm/metallb-kinds
        why: This package installs MetalLB.
        when: {spec.name: metallb-operator}
        name: "*.metallb.io"
        kind: *crd
      - id: olm/opentelemetry-kinds
        why: This package installs OpenTelemetry.
        when: {spec.name: opentelemetry-product}
        name: "*.opentelemetry.io"
        kind: *crd
      - id: olm/tekton-kinds
        why: This package installs Tekton.
        when: {spec.name: openshift-pipelines-operator-rh}
        name: "*.tekton.dev"
        kind: *crd
  - kind: Subscription.operators.coreos.com
    when: {spec.installPlanApproval: Manual}
    gate: false
  - kind: OperatorGroup.operators.coreos.com
    references:
      - id: olm/group-account
        why: OLM installs the group's operators as this account.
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
