group: trust.cert-manager.io
Bundle/roots:
  spec:
    sources: [{secret: {name: ca, key: ca.crt}}, {configMap: {name: extra, key: ca.crt}}, {useDefaultCAs: true}]
    target: {configMap: {key: ca.crt}}
  after: {trust-manager/source-secret: Secret/trust/ca, trust-manager/source-config-map: ConfigMap/trust/extra}
  makes: {trust-manager/target-config-map: ConfigMap/shop/roots}
  never-makes: Secret/shop/roots
ClusterBundle.trust-manager.io/keys:
  spec: {sourceRefs: [{kind: Secret, name: ca}], target: {secret: {data: [{key: ca.crt}]}}}
  after: {trust-manager/source: Secret/trust/ca}
  makes: {trust-manager/target-secret: Secret/keys}
