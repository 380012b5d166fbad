group: elasticsearch.k8s.elastic.co
Elasticsearch/logs:
  spec:
    secureSettings: [{secretName: keystore}]
    transport: {tls: {certificateAuthorities: {configMapName: roots}}}
    remoteClusters: [{name: far, elasticsearchRef: {name: archive, namespace: far}}]
    nodeSets:
      - name: hot
        volumeClaimTemplates: [{spec: {storageClassName: fast}}]
        podTemplate: {spec: {serviceAccountName: search}}
  after:
    eck/secret: Secret/keystore
    eck/config-map: ConfigMap/roots
    eck/storage-class: StorageClass/fast
    eck/remote-cluster: Elasticsearch/far/archive
    pod/service-account: ServiceAccount/search
  makes:
    eck/elasticsearch-services: Service/logs-es-http
    eck/node-set-service: Service/logs-es-hot
    eck/elasticsearch-secrets: Secret/logs-es-elastic-user Secret/logs-es-http-certs-public
Kibana.kibana.k8s.elastic.co/ui:
  spec: {elasticsearchRef: {name: logs}, enterpriseSearchRef: {name: site}, packageRegistryRef: {name: packages}}
  after:
    eck/elasticsearch: Elasticsearch/logs
    eck/enterprise-search: EnterpriseSearch.enterprisesearch.k8s.elastic.co/site
    eck/package-registry: PackageRegistry.packageregistry.k8s.elastic.co/packages
  makes: {eck/kibana-service: Service/ui-kb-http, eck/kibana-certificate: Secret/ui-kb-http-certs-public}
EnterpriseSearch.enterprisesearch.k8s.elastic.co/site:
  makes: {eck/enterprise-search-service: Service/site-ent-http}
ApmServer.apm.k8s.elastic.co/traces:
  spec: {kibanaRef: {name: ui}}
  after: {eck/kibana: Kibana.kibana.k8s.elastic.co/ui}
  makes: {eck/apm-service: Service/traces-apm-http, eck/apm-secrets: Secret/traces-apm-token}
Agent.agent.k8s.elastic.co/fleet:
  spec: {fleetServerEnabled: true}
  makes: {eck/fleet-service: Service/fleet-agent-http}
Agent.agent.k8s.elastic.co/node:
  spec: {fleetServerRef: {name: fleet}}
  after: {eck/fleet-server: Agent.agent.k8s.elastic.co/fleet}
  never-makes: Service/node-agent-http
Logstash.logstash.k8s.elastic.co/pipe:
  spec: {services: [{name: beats}]}
  makes: {eck/logstash-api: Service/pipe-ls-api, eck/logstash-service: Service/pipe-ls-beats}
EnterpriseSearch.enterprisesearch.k8s.elastic.co/docs:
  makes: {eck/enterprise-search-certificate: Secret/docs-ent-http-certs-public}
Agent.agent.k8s.elastic.co/hub:
  spec: {fleetServerEnabled: true}
  makes: {eck/fleet-certificate: Secret/hub-agent-http-certs-public}
Logstash.logstash.k8s.elastic.co/relay:
  makes: {eck/logstash-certificate: Secret/relay-ls-http-certs-public}
ElasticMapsServer.maps.k8s.elastic.co/tiles:
  makes: {eck/maps-service: Service/tiles-ems-http, eck/maps-certificate: Secret/tiles-ems-http-certs-public}
PackageRegistry.packageregistry.k8s.elastic.co/mirror:
  makes: {eck/registry-service: Service/mirror-epr-http, eck/registry-certificate: Secret/mirror-epr-http-certs-public}
