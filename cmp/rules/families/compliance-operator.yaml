version: 1
family: Compliance Operator
source: ComplianceAsCode/compliance-operator, config/crd/bases
installed-by:
  packages: compliance-operator
rules:
  - kind: ScanSetting.compliance.openshift.io
    references:
      - id: compliance/result-storage
        why: The raw results are kept in a claim of this class.
        at: rawResultStorage.storageClassName
        to: StorageClass.storage.k8s.io
        relation: supports
        strength: want
  - kind: ProfileBundle.compliance.openshift.io
  - kind: TailoredProfile.compliance.openshift.io
    references:
      - id: compliance/bundle
        why: A profile is tailored from those that a bundle provides.
        by: namespace
        to: ProfileBundle.compliance.openshift.io
        relation: supports
        strength: hint
  - kind: ScanSettingBinding.compliance.openshift.io
    references:
      - id: compliance/scanned
        why: No scan starts without its settings and its profiles.
        at: [settingsRef, "profiles[]"]
        to: [ScanSetting.compliance.openshift.io, TailoredProfile.compliance.openshift.io]
        typed: true
        relation: supports
        strength: want
