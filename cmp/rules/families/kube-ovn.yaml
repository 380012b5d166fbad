version: 1
family: Kube-OVN
source: kubeovn/kube-ovn, charts and pkg/util
installed-by:
  charts: [kube-ovn, kube-ovn-v2]
  kinds: "*.kubeovn.io"
rules:
  # They provide the networks of pods.
  - kind: [Subnet.kubeovn.io, Vlan.kubeovn.io, Vpc.kubeovn.io]
    scope: Cluster
    opaque: true
  - kind: Subnet.kubeovn.io
    references:
      - id: kube-ovn/parent
        why: A subnet is created in its VPC or on its VLAN, which cannot be deleted before it.
        at: [spec.vpc, spec.vlan]
        to: [Vpc.kubeovn.io, Vlan.kubeovn.io]
        strength: want
      - id: kube-ovn/subnet
        why: A pod gets its address when it is created, from the default subnet if no other claims its namespace.
        when: {"spec.namespaces[]": "*"}
        by: app
        to: PodSpec
        relation: precedes
        strength: hint
        reverse: true
      - id: kube-ovn/named-subnet
        why: A pod that asks for a subnet gets no address without it.
        by: app
        to: PodSpec
        target-when: {'**.annotations["ovn.kubernetes.io/logical_switch"]': "*"}
        relation: precedes
        strength: want
        reverse: true
