group: snapshot.storage.k8s.io
VolumeSnapshot/before-upgrade:
  spec: {volumeSnapshotClassName: disks, source: {persistentVolumeClaimName: data}}
  after: {snapshot/class: VolumeSnapshotClass/disks, snapshot/claim: PersistentVolumeClaim/data}
VolumeSnapshot/imported:
  spec: {source: {volumeSnapshotContentName: old}}
  after: {snapshot/content: VolumeSnapshotContent/old}
VerticalPodAutoscaler.autoscaling.k8s.io/web:
  spec: {targetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}
  after: {vertical-autoscaler/target: Deployment/web}
