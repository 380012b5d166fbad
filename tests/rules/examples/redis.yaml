group: redis.redis.opstreelabs.in
Redis/redis:
  spec:
    env: [{valueFrom: {secretKeyRef: {name: pod-secret}, configMapKeyRef: {name: pod-config-map}}}]
    serviceAccountName: pod-account
    storage: {volumeClaimTemplate: {spec: {storageClassName: pod-storage-class}}}
    kubernetesConfig: {redisSecret: {name: password}}
    redisConfig: {additionalRedisConfig: settings}
  makes:
    redis/services:
      Service/redis Service/redis-headless Service/redis-additional Service/redis-master Service/redis-replica
  after:
    redis/password: Secret/password
    redis/pod-account: ServiceAccount/pod-account
    redis/pod-config-map: ConfigMap/pod-config-map
    redis/pod-secret: Secret/pod-secret
    redis/pod-storage-class: StorageClass/pod-storage-class
    redis/settings: ConfigMap/settings
RedisCluster/rediscluster:
  makes:
    redis/cluster-services:
      Service/rediscluster-leader Service/rediscluster-leader-headless Service/rediscluster-follower
      Service/rediscluster-follower-headless Service/rediscluster-master
RedisSentinel/redissentinel:
  spec: {redisSentinelConfig: {redisReplicationName: watched}}
  makes: {redis/sentinel-services: Service/redissentinel-sentinel Service/redissentinel-sentinel-headless}
  after: {redis/watched: RedisReplication/watched}
RedisFailover.databases.spotahome.com/redisfailover:
  spec: {auth: {secretPath: failover-password}}
  makes: {redis/failover-services: Service/rfs-redisfailover Service/rfrm-redisfailover Service/rfrs-redisfailover}
  after: {redis/failover-password: Secret/failover-password}
Dragonfly.dragonflydb.io/dragonfly:
  spec:
    authentication: {passwordFromSecret: {name: dragonfly-secret}}
    snapshot: {existingPersistentVolumeClaimName: dragonfly-claim}
  makes: {redis/dragonfly-service: Service/dragonfly}
  after:
    redis/dragonfly-claim: PersistentVolumeClaim/dragonfly-claim
    redis/dragonfly-secret: Secret/dragonfly-secret
