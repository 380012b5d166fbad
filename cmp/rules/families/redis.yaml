version: 1
family: Redis operators
source:
  - OT-CONTAINER-KIT/redis-operator, config/crd/bases and internal/k8sutils
  - spotahome/redis-operator, manifests and operator/redisfailover
  - dragonflydb/dragonfly-operator, config/crd/bases and internal/resources
installed-by:
  - {charts: redis-operator, packages: redis-operator, kinds: "*.redis.redis.opstreelabs.in"}
  - {charts: redis-operator, kinds: RedisFailover.databases.spotahome.com}
  - {charts: dragonfly-operator, kinds: Dragonfly.dragonflydb.io}
rules:
  - kind:
      - Dragonfly.dragonflydb.io
      - Redis.redis.redis.opstreelabs.in
      - RedisCluster.redis.redis.opstreelabs.in
      - RedisFailover.databases.spotahome.com
      - RedisReplication.redis.redis.opstreelabs.in
      - RedisSentinel.redis.redis.opstreelabs.in
    role: data-store
    pods: []
    references:
      - id: redis/pod-secret
        why: The pods do not start without the Secrets that they read.
        at:
          - spec.**.secretKeyRef
          - spec.**.envFrom[].secretRef
          - spec.**.imagePullSecrets[]
          - spec.**.secret.secretName
        to: Secret
      - id: redis/pod-config-map
        why: The pods do not start without the ConfigMaps that they read.
        at:
          - spec.**.configMapKeyRef
          - spec.**.envFrom[].configMapRef
          - spec.**.additionalVolumes[].configMap
          - spec.**.extraVolumes[].configMap
        to: ConfigMap
      - id: redis/pod-account
        why: The pods are refused while their ServiceAccount is missing.
        at: spec.**.serviceAccountName
        to: ServiceAccount
        relation: supports
        strength: want
      - id: redis/pod-storage-class
        why: The claims are provisioned by their class.
        at: spec.**.storageClassName
        to: StorageClass.storage.k8s.io
        relation: supports
        strength: want
  - kind:
      - Redis.redis.redis.opstreelabs.in
      - RedisCluster.redis.redis.opstreelabs.in
      - RedisReplication.redis.redis.opstreelabs.in
      - RedisSentinel.redis.redis.opstreelabs.in
    references:
      - id: redis/password
        why: The pods do not start without their password, users and certificate.
        at: [spec.kubernetesConfig.redisSecret, spec.TLS.secret.secretName, spec.acl.secret.secretName]
        to: Secret
      - id: redis/settings
        why: The pods mount these settings.
        at: spec.**.additionalRedisConfig
        to: ConfigMap
  - kind: Redis.redis.redis.opstreelabs.in
    plural: redis
  - kind: [Redis.redis.redis.opstreelabs.in, RedisReplication.redis.redis.opstreelabs.in]
    makes:
      - id: redis/services
        why: A server has a Service of its own name, and further ones by role.
        suffixes: ["", -headless, -additional, -master, -replica]
        kind: Service
  - kind: RedisCluster.redis.redis.opstreelabs.in
    makes:
      - id: redis/cluster-services
        why: A cluster has Services for its leaders and its followers.
        suffixes: [-leader, -leader-headless, -follower, -follower-headless, -master]
        kind: Service
  - kind: RedisSentinel.redis.redis.opstreelabs.in
    references:
      - id: redis/watched
        why: Sentinels watch a running replication.
        at: spec.redisSentinelConfig.redisReplicationName
        to: RedisReplication.redis.redis.opstreelabs.in
        relation: awaited
    makes:
      - id: redis/sentinel-services
        why: Sentinels have a Service and a headless one.
        suffixes: [-sentinel, -sentinel-headless]
        kind: Service
  - kind: RedisFailover.databases.spotahome.com
    references:
      - id: redis/failover-password
        why: The pods do not start without their password.
        at: spec.auth.secretPath
        to: Secret
    makes:
      - id: redis/failover-services
        why: The sentinels, the master and the replicas each have a Service.
        name: rf
        suffixes: ["s-{metadata.name}", "rm-{metadata.name}", "rs-{metadata.name}"]
        kind: Service
  - kind: Dragonfly.dragonflydb.io
    references:
      - id: redis/dragonfly-secret
        why: The pods do not start without their password, users and certificate.
        at:
          - spec.authentication.passwordFromSecret
          - spec.authentication.clientCaCertSecret
          - spec.aclFromSecret
          - spec.tlsSecretRef
        to: Secret
      - id: redis/dragonfly-claim
        why: The pods are not scheduled without the claim for their snapshots.
        at: spec.snapshot.existingPersistentVolumeClaimName
        to: PersistentVolumeClaim
        relation: supports
    makes:
      - id: redis/dragonfly-service
        why: An instance has a Service for its master.
        name: ["{spec.serviceSpec.name}", "{metadata.name}"]
        kind: Service
