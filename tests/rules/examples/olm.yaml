group: operators.coreos.com
OperatorGroup/group:
  spec: {serviceAccountName: installer}
  after: {olm/group-account: ServiceAccount/installer}
CatalogSource/market/own:
  spec: {secrets: [registry], configMap: packages}
  after: {olm/catalog-secret: Secret/market/registry, olm/catalog-config-map: ConfigMap/market/packages}
Subscription/widgets:
  spec:
    name: widget-operator
    source: own
    sourceNamespace: market
    config: {envFrom: [{secretRef: {name: licence}}, {configMapRef: {name: proxy}}]}
  after:
    olm/operator-group: OperatorGroup/group
    olm/catalog: CatalogSource/market/own
    olm/operator-secret: Secret/licence
    olm/operator-config-map: ConfigMap/proxy
  defines: {olm/guessed-kinds: Widget.example.com/first ClusterExtension.olm.operatorframework.io/gadgets}
ClusterExtension.olm.operatorframework.io/gadgets:
  spec: {namespace: gadgets, source: {catalog: {packageName: mariadb-operator}}}
  after: {olm/extension-namespace: Namespace/gadgets, olm/extension-catalog: ClusterCatalog.olm.operatorframework.io/hub}
  defines: {<<: &guess {olm/guessed-kinds: Widget.example.com/first}, olm/package-kinds: MariaDB.k8s.mariadb.com/db}
Subscription/ops/certificates:
  spec: {name: openshift-cert-manager-operator}
  defines: {<<: *guess, olm/package-kinds: ClusterIssuer.cert-manager.io/ca}
Subscription/ops/kafka:
  spec: {name: amq-streams}
  defines: {<<: *guess, olm/package-kinds: Kafka.kafka.strimzi.io/events}
Subscription/ops/postgres:
  spec: {name: crunchy-postgres-operator}
  defines: {<<: *guess, olm/package-kinds: PostgresCluster.postgres-operator.crunchydata.com/db}
Subscription/ops/search:
  spec: {name: elasticsearch-eck-operator-certified}
  defines: {<<: *guess, olm/package-kinds: Kibana.kibana.k8s.elastic.co/ui}
Subscription/ops/secrets:
  spec: {name: external-secrets-operator}
  defines: {<<: *guess, olm/package-kinds: SecretStore.external-secrets.io/vault}
Subscription/ops/scaling:
  spec: {name: openshift-custom-metrics-autoscaler-operator}
  defines: {<<: *guess, olm/package-kinds: ScaledObject.keda.sh/worker}
Subscription/ops/serverless:
  spec: {name: serverless-operator}
  defines: {<<: *guess, olm/package-kinds: KnativeServing.operator.knative.dev/serving}
Subscription/ops/addresses:
  spec: {name: metallb-operator}
  defines: {<<: *guess, olm/package-kinds: IPAddressPool.metallb.io/pool}
Subscription/ops/telemetry:
  spec: {name: opentelemetry-product}
  defines: {<<: *guess, olm/package-kinds: Instrumentation.opentelemetry.io/tracing/auto}
Subscription/ops/pipelines:
  spec: {name: openshift-pipelines-operator-rh}
  defines: {<<: *guess, olm/package-kinds: Task.tekton.dev/build}
