version: 1
family: StackRox
source: stackrox/stackrox, operator/config/crd/bases and operator/internal
installed-by:
  packages: rhacs-operator
rules:
  - kind: [Central.platform.stackrox.io, SecuredCluster.platform.stackrox.io]
    opaque: true
    pods: []
    references:
      - id: stackrox/pod-secret
        why: The pods do not start without the Secrets that they read.
        at: [spec.**.secretKeyRef, "spec.**.imagePullSecrets[]"]
        to: Secret
      - id: stackrox/pod-config-map
        why: The pods do not start without the ConfigMaps that they read.
        at: spec.**.configMapKeyRef
        to: ConfigMap
      - id: stackrox/pod-storage-class
        why: The claims are provisioned by their class.
        at: spec.**.storageClassName
        to: StorageClass.storage.k8s.io
        relation: supports
        strength: want
  - kind: Central.platform.stackrox.io
    references:
      - id: stackrox/central-secret
        why: Central is not installed while a Secret that it names is missing.
        at:
          - spec.central.adminPasswordSecret
          - spec.central.db.passwordSecret
          - spec.central.defaultTLSSecret
          - spec.central.declarativeConfiguration.secrets[]
        to: Secret
      - id: stackrox/central-config-map
        why: Central mounts these ConfigMaps.
        at: [spec.central.db.configOverride, "spec.central.declarativeConfiguration.configMaps[]"]
        to: ConfigMap
        strength: want
    makes:
      - id: stackrox/central-service
        why: Central's Service has a fixed name.
        name: central
        kind: Service
      - id: stackrox/central-secrets
        why: The operator generates Central's certificate and the admin's password.
        name: central
        suffixes: [-tls, -htpasswd]
        kind: Secret
  # A Job usually gets these from Central, and may itself wait for the SecuredCluster.
  - kind: SecuredCluster.platform.stackrox.io
    references:
      - id: stackrox/init-bundle
        why: A sensor does not start without the Secrets of its init bundle.
        name: sensor-tls
        to: Secret
        strength: hint
      - id: stackrox/central
        why: A sensor reports to Central.
        by: namespace
        to: Central.platform.stackrox.io
        relation: followed
        strength: hint
  - kind: SecurityPolicy.config.stackrox.io
    role: follower
    references:
      - id: stackrox/policy
        why: A policy is sent to the Central of its namespace.
        by: namespace
        to: Central.platform.stackrox.io
        relation: followed
        strength: hint
