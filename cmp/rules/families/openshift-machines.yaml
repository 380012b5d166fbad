version: 1
family: OpenShift machines
source: openshift/api, machine/v1beta1 and machineconfiguration/v1
rules:
  # They provide nodes, and what is on them.
  - kind:
      - ContainerRuntimeConfig.machineconfiguration.openshift.io
      - KubeletConfig.machineconfiguration.openshift.io
      - MachineConfig.machineconfiguration.openshift.io
      - MachineConfigPool.machineconfiguration.openshift.io
    scope: Cluster
    opaque: true
  - kind:
      - ContainerRuntimeConfig.machineconfiguration.openshift.io
      - KubeletConfig.machineconfiguration.openshift.io
    references:
      - id: openshift/configured-pool
        why: Settings that select no pool are marked as failed.
        at: spec.machineConfigPoolSelector
        by: selector
        to: MachineConfigPool.machineconfiguration.openshift.io
        relation: supports
        strength: want

  - kind:
      - ControlPlaneMachineSet.machine.openshift.io
      - Machine.machine.openshift.io
      - MachineSet.machine.openshift.io
    opaque: true
    references:
      - id: openshift/machine-secret
        why: No machine is created without its cloud credentials and its user data.
        at: [spec.**.providerSpec.value.userDataSecret, spec.**.providerSpec.value.credentialsSecret]
        to: Secret
        strength: want
  - kind: MachineHealthCheck.machine.openshift.io
    role: follower
