group: security-profiles-operator.x-k8s.io
SeccompProfile/seccompprofile:
  before: {security-profiles/local: Deployment/local}
Deployment/local:
  spec: {template: {spec: {securityContext: {seccompProfile: {localhostProfile: main}}}}}
SelinuxProfile/selinuxprofile:
  before: {security-profiles/selinux: Deployment/selinux}
Deployment/selinux:
  spec: {template: {spec: {securityContext: {seLinuxOptions: {type: main}}}}}
ProfileBinding/profilebinding:
  spec: {profileRef: {name: bound-profile}}
  before: {security-profiles/binding: Deployment/local Deployment/selinux Deployment/web}
  after: {security-profiles/bound-profile: SeccompProfile/bound-profile}
SeccompProfile/bound-profile:
  before: {security-profiles/local: Deployment/local}
ProfileRecording/profilerecording:
  spec: {podSelector: {matchLabels: {app: web}}}
  before: {security-profiles/recording: Deployment/web}
