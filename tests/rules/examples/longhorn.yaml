group: longhorn.io
BackupTarget/backuptarget:
  spec: {credentialSecret: backup-credentials}
  after: {longhorn/backup-credentials: Secret/backup-credentials}
Volume/volume:
  spec: {backingImage: backing-image, backupTargetName: backup-target}
  after: {longhorn/backing-image: BackingImage/backing-image, longhorn/backup-target: BackupTarget/backup-target}
