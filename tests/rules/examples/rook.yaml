group: ceph.rook.io
CephCluster/ceph:
  spec: {priorityClassNames: {mon: high}, mon: {volumeClaimTemplate: {spec: {storageClassName: local}}}}
  after: {rook/priority-class: PriorityClass/high, rook/storage-class: StorageClass/local}
  makes:
    rook/monitor-secrets: Secret/rook-ceph-mon
    rook/monitor-endpoints: ConfigMap/rook-ceph-mon-endpoints
    rook/manager-services: Service/rook-ceph-mgr-dashboard
CephCluster/far/external:
  spec: {external: {enable: true}}
  never-makes: Secret/far/rook-ceph-mon
CephBlockPool/pool: {after: {rook/cluster: CephCluster/ceph}}
CephFilesystem/files: {after: {rook/cluster: CephCluster/ceph}}
CephObjectRealm/world: {after: {rook/cluster: CephCluster/ceph}}
CephClient/backup:
  after: {rook/cluster: CephCluster/ceph}
  makes: {rook/client-secret: Secret/rook-ceph-client-backup}
CephBlockPoolRadosNamespace/team:
  spec: {blockPoolName: pool}
  after: {rook/block-pool: CephBlockPool/pool}
CephFilesystemSubVolumeGroup/csi:
  spec: {filesystemName: files}
  after: {rook/filesystem: CephFilesystem/files}
CephObjectZoneGroup/north:
  spec: {realm: world}
  after: {rook/realm: CephObjectRealm/world}
CephObjectZone/a:
  spec: {zoneGroup: north}
  after: {rook/zone-group: CephObjectZoneGroup/north}
CephObjectStore/s3:
  spec: {zone: {name: a}, sharedPools: {dataPoolName: pool}, gateway: {sslCertificateRef: tls}}
  after: {rook/cluster: CephCluster/ceph, rook/zone: CephObjectZone/a, rook/shared-pools: CephBlockPool/pool, rook/secret: Secret/tls}
  makes: {rook/gateway-service: Service/rook-ceph-rgw-s3}
CephObjectStoreUser/shop/api:
  spec: {store: s3, clusterNamespace: demo, accountRef: {name: team}}
  after: {rook/object-store: CephObjectStore/s3, rook/account: CephObjectStoreAccount/shop/team}
  makes: {rook/user-secret: Secret/shop/rook-ceph-object-user-s3-api}
CephObjectStoreAccount/shop/team:
  makes: {rook/account-secret: Secret/shop/rook-ceph-object-root-user-team}
CephBucketNotification/uploads:
  spec: {topic: events}
  after: {rook/topic: CephBucketTopic/events}
ObjectBucketClaim.objectbucket.io/shop/media:
  spec: {storageClassName: buckets}
  after: {rook/bucket-class: StorageClass/buckets, rook/bucket-store: CephObjectStore/s3}
  makes: {rook/bucket-secret: Secret/shop/media, rook/bucket-config-map: ConfigMap/shop/media}
OperatorConfig.csi.ceph.io/csi:
  spec: {driverSpecDefaults: {imageSet: {name: images}}}
  after: {rook/driver-settings: ConfigMap/images}
ClientProfile.csi.ceph.io/ceph:
  spec: {cephConnectionRef: {name: ceph}}
  after: {rook/connection: CephConnection.csi.ceph.io/ceph}
CephRBDMirror/mirror:
  spec: {peers: {secretNames: [far]}}
  after: {rook/cluster: CephCluster/ceph, rook/peer-token: Secret/far}
CephNFS/share:
  spec: {security: {kerberos: {configFiles: {volumeSource: {configMap: {name: realm}}}}}}
  after: {rook/cluster: CephCluster/ceph, rook/config-map: ConfigMap/realm}
CephCluster/other/ceph:
  makes: {rook/csi-secrets: Secret/other/rook-csi-rbd-node}
CephNFS/shares/files:
  makes: {rook/nfs-service: Service/shares/rook-ceph-nfs-files-a}
CephObjectRealm/shares/world:
  makes: {rook/realm-keys: Secret/shares/world-keys}
