version: 1
family: Snapshots and vertical autoscaling
source:
  - kubernetes-csi/external-snapshotter, client/config/crd
  - kubernetes/autoscaler, the CRDs of vertical-pod-autoscaler
rules:
  - kind: [VolumeSnapshotClass.snapshot.storage.k8s.io, VolumeSnapshotContent.snapshot.storage.k8s.io]
    scope: Cluster
  - kind: VolumeSnapshot.snapshot.storage.k8s.io
    role: follower
    references:
      - id: snapshot/class
        why: A snapshot is Degraded while its class is missing.
        at: spec.volumeSnapshotClassName
        to: VolumeSnapshotClass.snapshot.storage.k8s.io
        relation: supports
      - id: snapshot/content
        why: A snapshot that names its content binds to no other.
        at: spec.source.volumeSnapshotContentName
        to: VolumeSnapshotContent.snapshot.storage.k8s.io
        relation: supports
      - id: snapshot/claim
        why: A snapshot is taken of a bound claim.
        at: spec.source.persistentVolumeClaimName
        to: PersistentVolumeClaim
        relation: supports

  - kind: VerticalPodAutoscalerCheckpoint.autoscaling.k8s.io
  - kind: VerticalPodAutoscaler.autoscaling.k8s.io
    role: follower
    references:
      - id: vertical-autoscaler/target
        why: An autoscaler has nothing to measure until its target exists.
        at: spec.targetRef
        typed: true
        relation: followed
        strength: want
