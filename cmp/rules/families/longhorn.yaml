version: 1
family: Longhorn
source: longhorn/longhorn, deploy/longhorn.yaml
installed-by:
  charts: longhorn
rules:
  # They decide whether a claim gets its volume.
  - kind: [BackingImage.longhorn.io, Node.longhorn.io, Setting.longhorn.io, Volume.longhorn.io]
    opaque: true
  - kind: RecurringJob.longhorn.io
    role: follower
  - kind: BackupTarget.longhorn.io
    references:
      - id: longhorn/backup-credentials
        why: A target is unavailable without its credentials.
        at: spec.credentialSecret
        to: Secret
        strength: want
  - kind: Volume.longhorn.io
    references:
      - id: longhorn/backing-image
        why: A volume is refused while its backing image is missing.
        at: spec.backingImage
        to: BackingImage.longhorn.io
        relation: precedes
        strength: want
      - id: longhorn/backup-target
        why: A volume is restored from, and backed up to, this target.
        at: spec.backupTargetName
        to: BackupTarget.longhorn.io
        strength: want
