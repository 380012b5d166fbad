group: velero.io
BackupStorageLocation/backupstoragelocation:
  spec: {credential: {name: credentials}}
  after: {velero/credentials: Secret/credentials}
Schedule/schedule:
  after:
    velero/scheduled-location:
      BackupStorageLocation/backupstoragelocation
      DataProtectionApplication.oadp.openshift.io/dataprotectionapplication
Backup/backup:
  after:
    velero/location:
      BackupStorageLocation/backupstoragelocation
      DataProtectionApplication.oadp.openshift.io/dataprotectionapplication
Restore/restore:
  spec: {backupName: restored-backup}
  after:
    velero/location:
      BackupStorageLocation/backupstoragelocation
      DataProtectionApplication.oadp.openshift.io/dataprotectionapplication
    velero/restored-backup: Backup/restored-backup
Backup/restored-backup:
  after:
    velero/location:
      BackupStorageLocation/backupstoragelocation
      DataProtectionApplication.oadp.openshift.io/dataprotectionapplication
DataProtectionApplication.oadp.openshift.io/dataprotectionapplication:
  spec: {backupLocations: [{velero: {name: application-credentials}}]}
  after: {velero/application-credentials: Secret/cloud-credentials}
