version: 1
family: Stackable secret operator
source: stackabletech/secret-operator, its CRDs
installed-by:
  charts: secret-operator
rules:
  # The pods of Stackable's operators use classes too, and no manifest shows them.
  - kind: SecretClass.secrets.stackable.tech
    scope: Cluster
    opaque: true
    references:
      - id: stackable/secret-class
        why: A pod's volume is not provisioned without the class that it names.
        by: app
        to: PodSpec
        target-when: {'**.annotations["secrets.stackable.tech/class"]': "*"}
        relation: precedes
        strength: want
        reverse: true
      - id: stackable/authority
        why: A class that may not generate its CA needs this Secret.
        at: spec.backend.autoTls.ca.secret
        to: Secret
        strength: want
  - kind: TrustStore.secrets.stackable.tech
    references:
      - id: stackable/trusted-class
        why: A trust store holds the CA of its class.
        at: spec.secretClassName
        to: SecretClass.secrets.stackable.tech
        relation: supports
    makes:
      - id: stackable/trust-store
        why: The operator writes the CA to a ConfigMap of the same name.
        at: metadata.name
        kind: ConfigMap
