version: 1
family: Multus and SR-IOV
source:
  - k8snetworkplumbingwg/multus-cni, deployments
  - k8snetworkplumbingwg/sriov-network-operator, config/crd/bases
installed-by:
  - {charts: [multus, rke2-multus], kinds: NetworkAttachmentDefinition.k8s.cni.cncf.io}
  - {platform: OpenShift, kinds: NetworkAttachmentDefinition.k8s.cni.cncf.io}
  - charts: [sriov-network-operator, sriov-network-operator-chart]
    packages: sriov-network-operator
    kinds: "*.sriovnetwork.openshift.io"
rules:
  - kind: NetworkAttachmentDefinition.k8s.cni.cncf.io
    plural: network-attachment-definitions
  - kind:
      - NetworkAttachmentDefinition.k8s.cni.cncf.io
      - OVSNetwork.sriovnetwork.openshift.io
      - SriovIBNetwork.sriovnetwork.openshift.io
      - SriovNetwork.sriovnetwork.openshift.io
    references:
      - id: multus/networks
        why: A pod that asks for a network does not start without it, and gets its devices only when it is created.
        by: app
        to: PodSpec
        target-when: {'**.annotations["k8s.v1.cni.cncf.io/networks"]': "*"}
        relation: precedes
        strength: want
        reverse: true
      - id: multus/default-network
        why: A pod that replaces its default network does not start without the other.
        by: app
        to: PodSpec
        target-when: {'**.annotations["v1.multus-cni.io/default-network"]': "*"}
        relation: precedes
        strength: want
        reverse: true
  - kind:
      - OVSNetwork.sriovnetwork.openshift.io
      - SriovIBNetwork.sriovnetwork.openshift.io
      - SriovNetwork.sriovnetwork.openshift.io
    makes:
      - id: multus/attachment
        why: The operator writes an attachment of the same name.
        at: metadata.name
        namespace: "{$.spec.networkNamespace}"
        kind: NetworkAttachmentDefinition.k8s.cni.cncf.io
  # They provide the devices that pods request.
  - kind:
      - SriovNetworkNodePolicy.sriovnetwork.openshift.io
      - SriovNetworkPoolConfig.sriovnetwork.openshift.io
      - SriovOperatorConfig.sriovnetwork.openshift.io
    opaque: true
