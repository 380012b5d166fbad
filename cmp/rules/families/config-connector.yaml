version: 1
family: Config Connector
source: datreeio/CRDs-catalog, the groups of cnrm.cloud.google.com
rules:
  # What they make in Google Cloud, pods use without naming them.
  - kind: "*.*.cnrm.cloud.google.com"
    opaque: true
    partial: true
    gate: false
    health:
      It is Degraded while a resource that it names is missing or a call fails, and Suspended while one is
      not ready.
    pods: []
    references:
      - id: config-connector/secret
        why: It is not created while a Secret that it reads is missing.
        at: spec.**.valueFrom.secretKeyRef
        to: Secret
      - id: config-connector/resource
        why: It is Degraded while the resource that it applies to is missing.
        at: spec.resourceRef
        to:
          - IAMServiceAccount.iam.cnrm.cloud.google.com
          - Project.resourcemanager.cnrm.cloud.google.com
          - StorageBucket.storage.cnrm.cloud.google.com
          - PubSubTopic.pubsub.cnrm.cloud.google.com
          - PubSubSubscription.pubsub.cnrm.cloud.google.com
          - BigQueryDataset.bigquery.cnrm.cloud.google.com
          - KMSCryptoKey.kms.cnrm.cloud.google.com
          - KMSKeyRing.kms.cnrm.cloud.google.com
          - SecretManagerSecret.secretmanager.cnrm.cloud.google.com
          - SpannerInstance.spanner.cnrm.cloud.google.com
          - SpannerDatabase.spanner.cnrm.cloud.google.com
          - ArtifactRegistryRepository.artifactregistry.cnrm.cloud.google.com
          - ComputeSubnetwork.compute.cnrm.cloud.google.com
        typed: true
        relation: followed
      - id: config-connector/service-account
        why: It is Degraded while its service account is missing.
        at: [spec.**.serviceAccountRef, spec.**.kmsKeyServiceAccountRef]
        to: IAMServiceAccount.iam.cnrm.cloud.google.com
        relation: followed
      - id: config-connector/project
        why: It is Degraded while its project is missing.
        at: spec.projectRef
        to: Project.resourcemanager.cnrm.cloud.google.com
        relation: followed
      - id: config-connector/network
        why: It is Degraded while its network is missing.
        at: [spec.**.networkRef, spec.**.privateNetworkRef, spec.authorizedNetworkRef]
        to: ComputeNetwork.compute.cnrm.cloud.google.com
        relation: followed
      - id: config-connector/subnetwork
        why: It is Degraded while its subnetwork is missing.
        at: spec.**.subnetworkRef
        to: ComputeSubnetwork.compute.cnrm.cloud.google.com
        relation: followed
      - id: config-connector/key
        why: It is Degraded while its key or key ring is missing.
        at: [spec.**.kmsKeyRef, spec.**.cryptoKeyRef, spec.**.kmsKeyNameRef, spec.keyRingRef]
        to: [KMSCryptoKey.kms.cnrm.cloud.google.com, KMSKeyRing.kms.cnrm.cloud.google.com]
        relation: followed
      - id: config-connector/topic
        why: It is Degraded while its topic is missing.
        at: [spec.**.topicRef, spec.**.deadLetterTopicRef]
        to: PubSubTopic.pubsub.cnrm.cloud.google.com
        relation: followed
      - id: config-connector/bucket
        why: It is Degraded while its bucket is missing.
        at: spec.**.bucketRef
        to: StorageBucket.storage.cnrm.cloud.google.com
        relation: followed
      - id: config-connector/instance
        why: It is Degraded while its instance is missing.
        at: [spec.instanceRef, spec.masterInstanceRef, spec.**.sqlInstanceRef]
        to:
          - SQLInstance.sql.cnrm.cloud.google.com
          - SpannerInstance.spanner.cnrm.cloud.google.com
          - BigtableInstance.bigtable.cnrm.cloud.google.com
        relation: followed
      - id: config-connector/dataset
        why: It is Degraded while its dataset is missing.
        at: spec.datasetRef
        to: BigQueryDataset.bigquery.cnrm.cloud.google.com
        relation: followed
      - id: config-connector/zone
        why: It is Degraded while its zone is missing.
        at: spec.managedZoneRef
        to: DNSManagedZone.dns.cnrm.cloud.google.com
        relation: followed
  - kind: ConfigConnector.core.cnrm.cloud.google.com
    scope: Cluster
    makes:
      - id: config-connector/kinds
        why: The operator installs the CRDs of Google Cloud once it has this resource.
        name: "*.*.cnrm.cloud.google.com"
        kind: CustomResourceDefinition.apiextensions.k8s.io
  - kind: IAMServiceAccountKey.iam.cnrm.cloud.google.com
    makes:
      - id: config-connector/key-secret
        why: The key is written to a Secret of the same name.
        at: metadata.name
        kind: Secret
  # These need only their project, their API and what the rules above find.
  - kind:
      - BigQueryDataset.bigquery.cnrm.cloud.google.com
      - ComputeNetwork.compute.cnrm.cloud.google.com
      - ComputeSubnetwork.compute.cnrm.cloud.google.com
      - IAMServiceAccount.iam.cnrm.cloud.google.com
      - KMSKeyRing.kms.cnrm.cloud.google.com
      - PubSubTopic.pubsub.cnrm.cloud.google.com
      - SQLInstance.sql.cnrm.cloud.google.com
      - SpannerInstance.spanner.cnrm.cloud.google.com
      - StorageBucket.storage.cnrm.cloud.google.com
    when:
      spec.**.kmsKeyRef: null
      spec.**.privateNetworkRef: null
      spec.encryptionKMSCryptoKeyRef: null
      spec.schemaSettings: null
    gate: true
    health:
      It is Progressing until it is up to date. With a key, a schema or a private network it needs more
      than it names.
    references:
      - id: config-connector/groundwork
        why: Nothing is created without the controller's identity, the project and an enabled API.
        by: app
        to:
          - Service.serviceusage.cnrm.cloud.google.com
          - ConfigConnector.core.cnrm.cloud.google.com
          - ConfigConnectorContext.core.cnrm.cloud.google.com
          - Project.resourcemanager.cnrm.cloud.google.com
        relation: supports
        strength: want
