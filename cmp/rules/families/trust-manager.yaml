version: 1
family: trust-manager
source: cert-manager/trust-manager, deploy/crds
installed-by:
  charts: [trust-manager]
rules:
  - kind: Bundle.trust.cert-manager.io
    references:
      - id: trust-manager/source-secret
        why: A bundle is not written while a source is missing.
        at: spec.sources[].secret
        to: Secret
      - id: trust-manager/source-config-map
        why: A bundle is not written while a source is missing.
        at: spec.sources[].configMap
        to: ConfigMap
  - kind: ClusterBundle.trust-manager.io
    references:
      - id: trust-manager/source
        why: A bundle is not written while a source is missing.
        at: spec.sourceRefs[]
        to: [ConfigMap, Secret]
        typed: true
  - kind: [Bundle.trust.cert-manager.io, ClusterBundle.trust-manager.io]
    scope: Cluster
    makes:
      - id: trust-manager/target-config-map
        why: A bundle is copied, under its own name, into the namespaces that it selects.
        at: spec.target.configMap
        name: "{$.metadata.name}"
        kind: ConfigMap
      - id: trust-manager/target-secret
        why: A bundle is copied, under its own name, into the namespaces that it selects.
        at: spec.target.secret
        name: "{$.metadata.name}"
        kind: Secret
