group: iam.cnrm.cloud.google.com
SQLUser.sql.cnrm.cloud.google.com/sqluser:
  spec: {password: {valueFrom: {secretKeyRef: {name: secret}}}, instanceRef: {name: instance}}
  after:
    config-connector/instance: SQLInstance.sql.cnrm.cloud.google.com/instance
    config-connector/secret: Secret/secret
IAMPolicyMember/iampolicymember:
  spec:
    resourceRef: {name: resource, kind: StorageBucket}
    memberFrom: {serviceAccountRef: {name: service-account}}
  after:
    config-connector/resource: StorageBucket.storage.cnrm.cloud.google.com/resource
    config-connector/service-account: IAMServiceAccount/service-account
StorageBucket.storage.cnrm.cloud.google.com/resource:
  after:
    config-connector/groundwork:
      ConfigConnector.core.cnrm.cloud.google.com/configconnector
      Project.resourcemanager.cnrm.cloud.google.com/project Service.serviceusage.cnrm.cloud.google.com/service
IAMServiceAccount/service-account:
  after:
    config-connector/groundwork:
      ConfigConnector.core.cnrm.cloud.google.com/configconnector
      Project.resourcemanager.cnrm.cloud.google.com/project Service.serviceusage.cnrm.cloud.google.com/service
BigQueryDataset.bigquery.cnrm.cloud.google.com/bigquerydataset:
  spec: {projectRef: {name: project}, defaultEncryptionConfiguration: {kmsKeyRef: {name: key}}}
  after:
    config-connector/key: KMSCryptoKey.kms.cnrm.cloud.google.com/key
    config-connector/project: Project.resourcemanager.cnrm.cloud.google.com/project
ComputeAddress.compute.cnrm.cloud.google.com/computeaddress:
  spec: {networkRef: {name: network}, subnetworkRef: {name: subnetwork}}
  after:
    config-connector/network: ComputeNetwork.compute.cnrm.cloud.google.com/network
    config-connector/subnetwork: ComputeSubnetwork.compute.cnrm.cloud.google.com/subnetwork
ComputeNetwork.compute.cnrm.cloud.google.com/network:
  after:
    config-connector/groundwork:
      ConfigConnector.core.cnrm.cloud.google.com/configconnector
      Project.resourcemanager.cnrm.cloud.google.com/project Service.serviceusage.cnrm.cloud.google.com/service
ComputeSubnetwork.compute.cnrm.cloud.google.com/subnetwork:
  after:
    config-connector/groundwork:
      ConfigConnector.core.cnrm.cloud.google.com/configconnector
      Project.resourcemanager.cnrm.cloud.google.com/project Service.serviceusage.cnrm.cloud.google.com/service
PubSubSubscription.pubsub.cnrm.cloud.google.com/pubsubsubscription:
  spec: {topicRef: {name: topic}}
  after: {config-connector/topic: PubSubTopic.pubsub.cnrm.cloud.google.com/topic}
PubSubTopic.pubsub.cnrm.cloud.google.com/topic:
  after:
    config-connector/groundwork:
      ConfigConnector.core.cnrm.cloud.google.com/configconnector
      Project.resourcemanager.cnrm.cloud.google.com/project Service.serviceusage.cnrm.cloud.google.com/service
StorageNotification.storage.cnrm.cloud.google.com/storagenotification:
  spec: {bucketRef: {name: bucket}}
  after: {config-connector/bucket: StorageBucket.storage.cnrm.cloud.google.com/bucket}
StorageBucket.storage.cnrm.cloud.google.com/bucket:
  after:
    config-connector/groundwork:
      ConfigConnector.core.cnrm.cloud.google.com/configconnector
      Project.resourcemanager.cnrm.cloud.google.com/project Service.serviceusage.cnrm.cloud.google.com/service
SQLInstance.sql.cnrm.cloud.google.com/instance:
  after:
    config-connector/groundwork:
      ConfigConnector.core.cnrm.cloud.google.com/configconnector
      Project.resourcemanager.cnrm.cloud.google.com/project Service.serviceusage.cnrm.cloud.google.com/service
BigQueryTable.bigquery.cnrm.cloud.google.com/bigquerytable:
  spec: {datasetRef: {name: dataset}}
  after: {config-connector/dataset: BigQueryDataset.bigquery.cnrm.cloud.google.com/dataset}
BigQueryDataset.bigquery.cnrm.cloud.google.com/dataset:
  after:
    config-connector/groundwork:
      ConfigConnector.core.cnrm.cloud.google.com/configconnector
      Project.resourcemanager.cnrm.cloud.google.com/project Service.serviceusage.cnrm.cloud.google.com/service
DNSRecordSet.dns.cnrm.cloud.google.com/dnsrecordset:
  spec: {managedZoneRef: {name: zone}}
  after: {config-connector/zone: DNSManagedZone.dns.cnrm.cloud.google.com/zone}
ConfigConnector.core.cnrm.cloud.google.com/configconnector:
  defines:
    config-connector/kinds:
      BigQueryDataset.bigquery.cnrm.cloud.google.com/bigquerydataset
      BigQueryDataset.bigquery.cnrm.cloud.google.com/dataset
      BigQueryTable.bigquery.cnrm.cloud.google.com/bigquerytable
      ComputeAddress.compute.cnrm.cloud.google.com/computeaddress
      ComputeNetwork.compute.cnrm.cloud.google.com/network
      ComputeSubnetwork.compute.cnrm.cloud.google.com/subnetwork DNSManagedZone.dns.cnrm.cloud.google.com/zone
      DNSRecordSet.dns.cnrm.cloud.google.com/dnsrecordset IAMCustomRole/first IAMPolicyMember/iampolicymember
      IAMServiceAccount/iamserviceaccount IAMServiceAccount/service-account
      IAMServiceAccountKey/iamserviceaccountkey KMSCryptoKey.kms.cnrm.cloud.google.com/key
      Project.resourcemanager.cnrm.cloud.google.com/project
      PubSubSubscription.pubsub.cnrm.cloud.google.com/pubsubsubscription
      PubSubTopic.pubsub.cnrm.cloud.google.com/topic SQLInstance.sql.cnrm.cloud.google.com/instance
      SQLUser.sql.cnrm.cloud.google.com/sqluser Service.serviceusage.cnrm.cloud.google.com/service
      StorageBucket.storage.cnrm.cloud.google.com/bucket StorageBucket.storage.cnrm.cloud.google.com/resource
      StorageNotification.storage.cnrm.cloud.google.com/storagenotification
IAMServiceAccountKey/iamserviceaccountkey:
  makes: {config-connector/key-secret: Secret/iamserviceaccountkey}
IAMServiceAccount/iamserviceaccount:
  after:
    config-connector/groundwork:
      ConfigConnector.core.cnrm.cloud.google.com/configconnector
      Project.resourcemanager.cnrm.cloud.google.com/project Service.serviceusage.cnrm.cloud.google.com/service
