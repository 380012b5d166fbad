version: 1
family: Velero
source:
  - vmware-tanzu/velero, config/crd/v1/bases
  - the OLM bundle of oadp-operator
installed-by:
  - {charts: velero, kinds: "*.velero.io"}
  - {packages: [oadp-operator, redhat-oadp-operator]}
rules:
  - kind: [BackupStorageLocation.velero.io, VolumeSnapshotLocation.velero.io]
    references:
      - id: velero/credentials
        why: A location is unavailable without its credentials.
        at: [spec.credential, spec.objectStorage.caCertRef]
        to: Secret
        strength: want
  - kind: Schedule.velero.io
    role: follower
    references:
      - id: velero/scheduled-location
        why: A schedule's first backup starts at once, and fails for good without its location.
        by: namespace
        to:
          - BackupStorageLocation.velero.io
          - VolumeSnapshotLocation.velero.io
          - DataProtectionApplication.oadp.openshift.io
        strength: want
  - kind: [Backup.velero.io, Restore.velero.io]
    role: job
    references:
      - id: velero/location
        why: It runs once, and fails for good without its location.
        by: namespace
        to:
          - BackupStorageLocation.velero.io
          - VolumeSnapshotLocation.velero.io
          - DataProtectionApplication.oadp.openshift.io
        relation: precedes
        strength: want
  # It brings back any object.
  - kind: Restore.velero.io
    opaque: true
    references:
      - id: velero/restored-backup
        why: A restore fails for good without its backup.
        at: spec.backupName
        to: Backup.velero.io
        relation: precedes
        strength: want
  - kind: DataProtectionApplication.oadp.openshift.io
    pods: []
    references:
      - id: velero/application-credentials
        why: The operator installs nothing until it finds each location's credentials.
        at:
          - spec.backupLocations[].velero
          - spec.backupLocations[].bucket
          - spec.snapshotLocations[].velero
        name: ["{credential.name}", cloud-credentials]
        to: Secret
        strength: want
