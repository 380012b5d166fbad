group: compliance.openshift.io
ScanSetting/scansetting:
  rawResultStorage: {storageClassName: result-storage}
  after: {compliance/result-storage: StorageClass/result-storage}
TailoredProfile/tailoredprofile:
  after: {compliance/bundle: ProfileBundle/profilebundle}
ScanSettingBinding/scansettingbinding:
  settingsRef: {name: scanned}
  after: {compliance/scanned: ScanSetting/scanned}
