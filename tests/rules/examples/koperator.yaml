group: kafka.banzaicloud.io
ZookeeperCluster.zookeeper.pravega.io/zookeepercluster:
  spec:
    pod: {env: [{valueFrom: {secretKeyRef: {name: pod-secret}, configMapKeyRef: {name: pod-config-map}}}], serviceAccountName: pod-account}
    persistence: {spec: {storageClassName: pod-storage-class}}
  makes:
    zookeeper/services:
      Service/zookeepercluster-client Service/zookeepercluster-headless Service/zookeepercluster-admin-server
  after:
    zookeeper/pod-account: ServiceAccount/pod-account
    zookeeper/pod-config-map: ConfigMap/pod-config-map
    zookeeper/pod-secret: Secret/pod-secret
    zookeeper/pod-storage-class: StorageClass/pod-storage-class
KafkaCluster/kafkacluster:
  spec:
    zkAddresses: [store:80]
    clientSSLCertSecret: {name: certificate}
    envs: [{valueFrom: {secretKeyRef: {name: pod-secret}, configMapKeyRef: {name: pod-config-map}}}]
    cruiseControlConfig: {serviceAccountName: pod-account}
    brokerConfigGroups: {main: {storageConfigs: [{pvcSpec: {storageClassName: pod-storage-class}}]}}
  makes: {koperator/services: Service/kafkacluster-all-broker Service/kafkacluster-headless}
  after:
    koperator/certificate: Secret/certificate
    koperator/pod-account: ServiceAccount/pod-account
    koperator/pod-config-map: ConfigMap/pod-config-map
    koperator/pod-secret: Secret/pod-secret
    koperator/pod-storage-class: StorageClass/pod-storage-class
    koperator/zookeeper: Deployment/store
Service/store:
  spec: {selector: {app: store}}
KafkaTopic/kafkatopic:
  spec: {clusterRef: {name: cluster}}
  after: {koperator/cluster: KafkaCluster/cluster}
KafkaUser/kafkauser:
  spec: {secretName: user-secret}
  makes: {koperator/user-secret: Secret/user-secret}
