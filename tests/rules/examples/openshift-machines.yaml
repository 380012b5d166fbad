group: machineconfiguration.openshift.io
ContainerRuntimeConfig/containerruntimeconfig:
  spec: {machineConfigPoolSelector: {matchLabels: {app: web}}}
  after: {openshift/configured-pool: MachineConfigPool/machineconfigpool}
MachineConfigPool/machineconfigpool:
  metadata: {labels: {app: web}}
MachineSet.machine.openshift.io/machineset:
  spec: {template: {spec: {providerSpec: {value: {userDataSecret: {name: machine-secret}}}}}}
  after: {openshift/machine-secret: Secret/machine-secret}
