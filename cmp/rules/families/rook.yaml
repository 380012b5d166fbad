version: 1
family: Rook
source: rook/rook, deploy/examples/crds.yaml, csi-operator.yaml and pkg/operator/ceph
installed-by:
  charts: [rook-ceph]
  kinds: ["*.ceph.rook.io", "*.csi.ceph.io", "*.objectbucket.io"]
rules:
  # Volumes come from these, though no PersistentVolumeClaim names them.
  - kind:
      - CephBlockPool.ceph.rook.io
      - CephBlockPoolRadosNamespace.ceph.rook.io
      - CephCluster.ceph.rook.io
      - CephFilesystem.ceph.rook.io
      - CephFilesystemSubVolumeGroup.ceph.rook.io
      - CephNFS.ceph.rook.io
      - CephNVMeOFGateway.ceph.rook.io
      - "*.csi.ceph.io"
    opaque: true
  - kind: "*.ceph.rook.io"
    pods: []
    references:
      - id: rook/secret
        why: The operator does not reconcile a resource while a Secret that it names is missing.
        at:
          - spec.**.volumeSource.secret.secretName
          - spec.auth.keystone.serviceUserSecretName
          - spec.cephConfigFromSecret.*.*
          - spec.endpoint.kafka.passwordSecretRef
          - spec.endpoint.kafka.userSecretRef
          - spec.gateway.caBundleRef
          - spec.gateway.rgwConfigFromSecret.*
          - spec.gateway.sslCertificateRef
          - spec.keys[].*
          - spec.security.*.tokenSecretName
        to: Secret
      - id: rook/peer-token
        why: Nothing is mirrored without the peer's token.
        at: spec.**.peers.secretNames[]
        to: Secret
        strength: want
      - id: rook/config-map
        why: The daemons do not start without the ConfigMaps that they mount.
        at: [spec.**.volumeSource.configMap, spec.configMapRef]
        to: ConfigMap
      - id: rook/storage-class
        why: The PersistentVolumeClaims of monitors and OSDs are provisioned by their StorageClass.
        at: spec.**.storageClassName
        to: StorageClass.storage.k8s.io
        relation: supports
      - id: rook/priority-class
        why: The daemons are refused while their PriorityClass is missing.
        at: [spec.**.priorityClassName, spec.priorityClassNames.*]
        to: PriorityClass.scheduling.k8s.io
        relation: supports

  - kind: CephCluster.ceph.rook.io
    makes:
      - id: rook/monitor-secrets
        why: The operator writes the monitors' keys and the dashboard's password.
        when: &local {spec.external.enable: [null, false]}
        name: rook-ceph
        suffixes: [-mon, -config, -admin-keyring, -dashboard-password]
        kind: Secret
      - id: rook/csi-secrets
        why: The operator writes the keys of the CSI drivers.
        when: *local
        name: rook-csi
        suffixes: [-rbd-node, -rbd-provisioner, -cephfs-node, -cephfs-provisioner]
        kind: Secret
      - id: rook/monitor-endpoints
        why: The operator lists the monitors in a ConfigMap.
        when: *local
        name: rook-ceph-mon-endpoints
        kind: ConfigMap
      - id: rook/manager-services
        why: The manager has Services for its metrics and its dashboard.
        name: rook-ceph-mgr
        suffixes: ["", -dashboard]
        kind: Service
  - kind:
      - CephBlockPool.ceph.rook.io
      - CephClient.ceph.rook.io
      - CephFilesystem.ceph.rook.io
      - CephFilesystemMirror.ceph.rook.io
      - CephNFS.ceph.rook.io
      - CephNVMeOFGateway.ceph.rook.io
      - CephObjectRealm.ceph.rook.io
      - CephObjectStore.ceph.rook.io
      - CephRBDMirror.ceph.rook.io
    references:
      - id: rook/cluster
        why: These belong to the cluster in their namespace.
        by: namespace
        to: CephCluster.ceph.rook.io
        relation: awaited
  - kind: CephBlockPoolRadosNamespace.ceph.rook.io
    references:
      - id: rook/block-pool
        why: A RADOS namespace is created in its pool.
        at: spec.blockPoolName
        to: CephBlockPool.ceph.rook.io
        relation: awaited
  - kind: CephFilesystemSubVolumeGroup.ceph.rook.io
    references:
      - id: rook/filesystem
        why: A subvolume group is created in its file system.
        at: spec.filesystemName
        to: CephFilesystem.ceph.rook.io
        relation: awaited
  - kind: CephClient.ceph.rook.io
    makes:
      - id: rook/client-secret
        why: The operator writes a client's key to a Secret.
        name: ["{spec.secretName}", "rook-ceph-client-{metadata.name}"]
        kind: Secret
  - kind: CephNFS.ceph.rook.io
    makes:
      - id: rook/nfs-service
        why: Each NFS server has a Service, and the first is called `a`.
        name: "rook-ceph-nfs-{metadata.name}-a"
        kind: Service

  # Object storage
  - kind: CephObjectRealm.ceph.rook.io
    makes:
      - id: rook/realm-keys
        why: The operator generates the keys of a realm that is not pulled from elsewhere.
        when: {spec.pull.endpoint: null}
        suffixes: [-keys]
        kind: Secret
  - kind: CephObjectZoneGroup.ceph.rook.io
    references:
      - id: rook/realm
        why: A zone group is created in its realm.
        at: spec.realm
        to: CephObjectRealm.ceph.rook.io
        relation: awaited
  - kind: CephObjectZone.ceph.rook.io
    references:
      - id: rook/zone-group
        why: A zone is created in its group.
        at: spec.zoneGroup
        to: CephObjectZoneGroup.ceph.rook.io
        relation: awaited
  - kind: CephObjectStore.ceph.rook.io
    role: data-store
    references:
      - id: rook/zone
        why: A store serves its zone.
        at: spec.zone
        to: CephObjectZone.ceph.rook.io
        relation: awaited
      - id: rook/shared-pools
        why: A store with shared pools keeps its data in pools that it does not create.
        at: spec.sharedPools
        by: namespace
        to: CephBlockPool.ceph.rook.io
        relation: supports
        strength: want
    makes:
      - id: rook/gateway-service
        why: A store has a Service for its gateways.
        name: "rook-ceph-rgw-{metadata.name}"
        kind: Service
  - kind:
      - CephBucketTopic.ceph.rook.io
      - CephObjectStoreAccount.ceph.rook.io
      - CephObjectStoreUser.ceph.rook.io
    references:
      - id: rook/object-store
        why: These are created in a running store.
        at: spec
        name: ["{store}", "{objectStoreName}"]
        namespace: ["{clusterNamespace}", "{objectStoreNamespace}"]
        to: CephObjectStore.ceph.rook.io
        relation: awaited
  - kind: CephObjectStoreUser.ceph.rook.io
    references:
      - id: rook/account
        why: A user is created in its Ceph account.
        at: spec.accountRef
        to: CephObjectStoreAccount.ceph.rook.io
        relation: awaited
    makes:
      - id: rook/user-secret
        why: The operator writes a user's S3 keys to a Secret.
        name: "rook-ceph-object-user-{spec.store}-{metadata.name}"
        kind: Secret
  - kind: CephObjectStoreAccount.ceph.rook.io
    makes:
      - id: rook/account-secret
        why: The operator writes the S3 keys of a Ceph account's root user to a Secret.
        name: "rook-ceph-object-root-user-{metadata.name}"
        kind: Secret
  - kind: CephBucketNotification.ceph.rook.io
    references:
      - id: rook/topic
        why: A notification is sent to its topic.
        at: spec.topic
        to: CephBucketTopic.ceph.rook.io
        relation: awaited
  - kind: ObjectBucket.objectbucket.io
    scope: Cluster
  - kind: ObjectBucketClaim.objectbucket.io
    references:
      - id: rook/bucket-class
        why: A bucket is provisioned by its StorageClass.
        at: spec.storageClassName
        to: StorageClass.storage.k8s.io
        relation: supports
      - id: rook/bucket-store
        why: A bucket is created in a store, which only its StorageClass names.
        by: app
        to: CephObjectStore.ceph.rook.io
        relation: awaited
        strength: want
    makes:
      - id: rook/bucket-secret
        why: The provisioner writes a bucket's keys to a Secret named after its ObjectBucketClaim.
        at: metadata.name
        kind: Secret
      - id: rook/bucket-config-map
        why: The provisioner writes a bucket's address to a ConfigMap named after its ObjectBucketClaim.
        at: metadata.name
        kind: ConfigMap

  # The CSI operator
  - kind: [Driver.csi.ceph.io, OperatorConfig.csi.ceph.io]
    references:
      - id: rook/driver-settings
        why: A driver takes its images and its encryption settings from these ConfigMaps.
        at: [spec.**.imageSet, spec.**.encryption.configMapName]
        to: ConfigMap
  - kind: ClientProfile.csi.ceph.io
    references:
      - id: rook/connection
        why: A profile is for the cluster behind this connection.
        at: spec.cephConnectionRef
        to: CephConnection.csi.ceph.io
        relation: supports

  # Health checks
  - kind: CephCluster.ceph.rook.io
    gate: false
    health: It is Degraded on any Ceph warning, and a new cluster warns until its OSDs are up.
  - kind: CephObjectStore.ceph.rook.io
    gate: true
    health: It is Progressing until its gateways are created, and Degraded if its pools cannot be.
  - kind: ObjectBucketClaim.objectbucket.io
    gate: true
    health: It is Progressing until its bucket is provisioned.
