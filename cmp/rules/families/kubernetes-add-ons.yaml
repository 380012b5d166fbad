version: 1
family: Snapshots and vertical autoscaling
source:
  - kubernetes-csi/external-snapshotter, client/config/crd
  - kubernetes/autoscaler, the CRDs of vertical-pod-autoscaler
installed-by:
  - charts: [snapshot-controller]
    kinds: ["*.snapshot.storage.k8s.io"]
  - charts: [vertical-pod-autoscaler, vpa]
    packages: [vertical-pod-autoscaler]
    kinds: [VerticalPodAutoscaler*.autoscaling.k8s.io]
rules:
  - kind: [VolumeSnapshotClass.snapshot.storage.k8s.io, VolumeSnapshotContent.snapshot.storage.k8s.io]
    scope: Cluster
  - kind: VolumeSnapshot.snapshot.storage.k8s.io
    role: follower
    references:
      - id: snapshot/class
        why: A VolumeSnapshot is Degraded while its VolumeSnapshotClass is missing.
        at: spec.volumeSnapshotClassName
        to: VolumeSnapshotClass.snapshot.storage.k8s.io
      - id: snapshot/content
        why: A VolumeSnapshot that names its content binds to no other.
        at: spec.source.volumeSnapshotContentName
        to: VolumeSnapshotContent.snapshot.storage.k8s.io
        relation: supports
      - id: snapshot/claim
        why: A VolumeSnapshot is taken of a bound PersistentVolumeClaim.
        at: spec.source.persistentVolumeClaimName
        to: PersistentVolumeClaim
        relation: supports

  - kind: VerticalPodAutoscalerCheckpoint.autoscaling.k8s.io
  - kind: VerticalPodAutoscaler.autoscaling.k8s.io
    role: follower
    references:
      - id: vertical-autoscaler/target
        why: A VerticalPodAutoscaler has nothing to measure until its target exists.
        at: spec.targetRef
        typed: true
        relation: followed
        strength: want

  # Health checks
  - kind: [VolumeSnapshot.snapshot.storage.k8s.io, VolumeSnapshotContent.snapshot.storage.k8s.io]
    gate: false
    health: It is Degraded after any error on its way to ready, even one that is retried.
