NMState.nmstate.io/nmstate:
  defines: {nmstate/kinds: NodeNetworkConfigurationPolicy.nmstate.io/first}
