version: 1
family: Security Profiles Operator
source: kubernetes-sigs/security-profiles-operator, deploy/base-crds
installed-by:
  charts: security-profiles-operator
  packages: security-profiles-operator
rules:
  - kind:
      - AppArmorProfile.security-profiles-operator.x-k8s.io
      - RawSelinuxProfile.security-profiles-operator.x-k8s.io
      - SeccompProfile.security-profiles-operator.x-k8s.io
      - SelinuxProfile.security-profiles-operator.x-k8s.io
    scope: Cluster
  - kind:
      - AppArmorProfile.security-profiles-operator.x-k8s.io
      - SeccompProfile.security-profiles-operator.x-k8s.io
    references:
      - id: security-profiles/local
        why: A container is not created until its profile is on the node.
        by: app
        to: PodSpec
        target-when: {"**.localhostProfile": "*"}
        relation: precedes
        strength: want
        reverse: true
  - kind:
      - RawSelinuxProfile.security-profiles-operator.x-k8s.io
      - SelinuxProfile.security-profiles-operator.x-k8s.io
    references:
      - id: security-profiles/selinux
        why: A container is not created until its SELinux type is on the node.
        by: app
        to: PodSpec
        target-when: {"**.seLinuxOptions.type": "*"}
        relation: precedes
        strength: want
        reverse: true
  - kind: ProfileBinding.security-profiles-operator.x-k8s.io
    references:
      - id: security-profiles/bound-profile
        why: The webhook waits for the profile that it binds.
        at: spec.profileRef
        to:
          - SeccompProfile.security-profiles-operator.x-k8s.io
          - AppArmorProfile.security-profiles-operator.x-k8s.io
          - RawSelinuxProfile.security-profiles-operator.x-k8s.io
          - SelinuxProfile.security-profiles-operator.x-k8s.io
        typed: true
        relation: supports
      - id: security-profiles/binding
        why: A webhook gives a pod its profile only when it is created.
        by: namespace
        to: PodSpec
        relation: precedes
        strength: hint
        reverse: true
  - kind: ProfileRecording.security-profiles-operator.x-k8s.io
    references:
      - id: security-profiles/recording
        why: A pod is recorded only if this selects it when it is created.
        at: spec.podSelector
        by: selector
        to: PodSpec
        relation: precedes
        strength: want
        reverse: true
