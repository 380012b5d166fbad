version: 1
family: ExternalDNS
source: kubernetes-sigs/external-dns, config/crd/standard
installed-by:
  charts: external-dns
rules:
  # It provides a host name, which a pod may wait for.
  - kind: DNSEndpoint.externaldns.k8s.io
    opaque: true
