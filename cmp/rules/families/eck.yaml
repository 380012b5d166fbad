version: 1
family: Elastic Cloud on Kubernetes
source: elastic/cloud-on-k8s, config/crds/v1 and the namers in pkg/apis and pkg/controller
installed-by:
  charts: [eck-operator, eck-operator-crds]
  packages: [elastic-cloud-eck, elasticsearch-eck-operator-certified]
  kinds: ["*.*.k8s.elastic.co"]
rules:
  - kind: "*.*.k8s.elastic.co"
    pods: spec.**.podTemplate.spec
    references:
      - id: eck/secret
        why: The operator does not reconcile a resource while a Secret that it names is missing.
        at:
          - spec.**.certificate.secretName
          - spec.**.elasticsearchRefs[].secretName
          - spec.**.secureSettings[].secretName
          - spec.*.clientCertificateSecretName
          - spec.*.secretName
          - spec.auth.*[].secretName
          - spec.elasticsearch.secretMounts[].secretName
        to: Secret
      - id: eck/config-map
        why: The pods do not start without the ConfigMaps that they read.
        at: [spec.pipelinesRef.configMapName, spec.transport.tls.certificateAuthorities.configMapName]
        to: ConfigMap
      - id: eck/storage-class
        why: The PersistentVolumeClaims are provisioned by their StorageClass.
        at: spec.**.volumeClaimTemplates[].spec.storageClassName
        to: StorageClass.storage.k8s.io
        relation: supports
      - id: eck/elasticsearch
        why: No pod starts until the association with Elasticsearch is established.
        at: [spec.elasticsearchRef, "spec.elasticsearchRefs[]", "spec.monitoring.*.elasticsearchRefs[]"]
        to: Elasticsearch.elasticsearch.k8s.elastic.co
        relation: awaited
      - id: eck/remote-cluster
        why: A remote cluster is connected whenever it comes up.
        at: spec.remoteClusters[].elasticsearchRef
        to: Elasticsearch.elasticsearch.k8s.elastic.co
        relation: supports
        strength: hint
      - id: eck/kibana
        why: No pod starts until the association with Kibana is established.
        at: spec.kibanaRef
        to: Kibana.kibana.k8s.elastic.co
        relation: awaited
      - id: eck/fleet-server
        why: An agent enrols with its Fleet Server.
        at: spec.fleetServerRef
        to: Agent.agent.k8s.elastic.co
        relation: awaited
      - id: eck/enterprise-search
        why: Kibana waits for its association with Enterprise Search.
        at: spec.enterpriseSearchRef
        to: EnterpriseSearch.enterprisesearch.k8s.elastic.co
        relation: awaited
      - id: eck/package-registry
        why: Kibana waits for its association with the package registry.
        at: spec.packageRegistryRef
        to: PackageRegistry.packageregistry.k8s.elastic.co
        relation: awaited
  - kind:
      - Beat.beat.k8s.elastic.co
      - ElasticMapsServer.maps.k8s.elastic.co
      - PackageRegistry.packageregistry.k8s.elastic.co
    role: workload
  - kind: ElasticsearchAutoscaler.autoscaling.k8s.elastic.co
    role: follower

  - kind: Elasticsearch.elasticsearch.k8s.elastic.co
    role: data-store
    makes:
      - id: eck/elasticsearch-services
        why: A cluster has Services for HTTP and for transport.
        suffixes: [-es-http, -es-internal-http, -es-transport, -es-remote-cluster]
        kind: Service
      - id: eck/node-set-service
        why: Each node set has a headless Service.
        at: spec.nodeSets[]
        name: "{$.metadata.name}-es-{name}"
        kind: Service
      - id: eck/elasticsearch-secrets
        why: The operator writes the `elastic` user's password and the cluster's certificates.
        suffixes:
          - -es-elastic-user
          - -es-http-certs-public
          - -es-http-certs-internal
          - -es-http-ca-internal
          - -es-internal-users
          - -es-remote-ca
          - -es-transport-ca-internal
          - -es-transport-certs-public
        kind: Secret
  - kind: Kibana.kibana.k8s.elastic.co
    role: workload
    makes:
      - id: eck/kibana-service
        why: Kibana has a Service for HTTP.
        suffixes: [-kb-http]
        kind: Service
      - id: eck/kibana-certificate
        why: The operator publishes Kibana's certificate.
        suffixes: [-kb-http-certs-public, -kb-http-certs-internal, -kb-http-ca-internal]
        kind: Secret
  - kind: ApmServer.apm.k8s.elastic.co
    role: workload
    makes:
      - id: eck/apm-service
        why: An APM server has a Service for HTTP.
        suffixes: [-apm-http]
        kind: Service
      - id: eck/apm-secrets
        why: The operator writes the agents' token and the server's certificate.
        suffixes: [-apm-token, -apm-http-certs-public]
        kind: Secret
  - kind: EnterpriseSearch.enterprisesearch.k8s.elastic.co
    role: workload
    makes:
      - id: eck/enterprise-search-service
        why: Enterprise Search has a Service for HTTP.
        suffixes: [-ent-http]
        kind: Service
      - id: eck/enterprise-search-certificate
        why: The operator publishes Enterprise Search's certificate.
        suffixes: [-ent-http-certs-public]
        kind: Secret
  - kind: Agent.agent.k8s.elastic.co
    role: workload
    makes:
      - id: eck/fleet-service
        why: A Fleet Server has a Service for HTTP.
        when: {spec.fleetServerEnabled: true}
        suffixes: [-agent-http]
        kind: Service
      - id: eck/fleet-certificate
        why: The operator publishes a Fleet Server's certificate.
        when: {spec.fleetServerEnabled: true}
        suffixes: [-agent-http-certs-public]
        kind: Secret
  - kind: Logstash.logstash.k8s.elastic.co
    role: workload
    makes:
      - id: eck/logstash-api
        why: Logstash has a Service for its API.
        suffixes: [-ls-api]
        kind: Service
      - id: eck/logstash-service
        why: The operator creates the Services that Logstash lists.
        at: spec.services[]
        name: "{$.metadata.name}-ls-{name}"
        kind: Service
      - id: eck/logstash-certificate
        why: The operator publishes the certificate of Logstash's API.
        suffixes: [-ls-http-certs-public]
        kind: Secret
  - kind: ElasticMapsServer.maps.k8s.elastic.co
    makes:
      - id: eck/maps-service
        why: A maps server has a Service for HTTP.
        suffixes: [-ems-http]
        kind: Service
      - id: eck/maps-certificate
        why: The operator publishes a maps server's certificate.
        suffixes: [-ems-http-certs-public]
        kind: Secret
  - kind: PackageRegistry.packageregistry.k8s.elastic.co
    makes:
      - id: eck/registry-service
        why: A package registry has a Service for HTTP.
        suffixes: [-epr-http]
        kind: Service
      - id: eck/registry-certificate
        why: The operator publishes a package registry's certificate.
        suffixes: [-epr-http-certs-public]
        kind: Secret

  # Health checks
  - kind: Elasticsearch.elasticsearch.k8s.elastic.co
    gate: true
    health: It is Healthy once every node is up and the cluster is green, and Progressing while it is yellow.
  - kind: Elasticsearch.elasticsearch.k8s.elastic.co
    when: {"spec.nodeSets[].count": 1}
    gate: false
    health: With one data node it stays yellow, and so Progressing, once any index has a replica.
  - kind: Elasticsearch.elasticsearch.k8s.elastic.co
    when: {"spec.nodeSets[].count": null}
    gate: false
    health: The check adds up the counts of the node sets, and fails where there are none.
  - kind: [Beat.beat.k8s.elastic.co, Logstash.logstash.k8s.elastic.co]
    gate: false
    health: It is red, and so Degraded, until its first pod is ready.
  - kind: "*.*.k8s.elastic.co"
    when: {'metadata.annotations["eck.k8s.elastic.co/managed"]': "false"}
    gate: false
    health: The operator does not update the status of an unmanaged resource.
