version: 1
family: Gatekeeper
source: open-policy-agent/gatekeeper, charts/gatekeeper/crds
# Its OLM packages install only an operator, which brings these kinds later.
installed-by:
  charts: [gatekeeper]
  kinds: ["*.*.gatekeeper.sh"]
rules:
  - kind: ["*.status.gatekeeper.sh", Connection.connection.gatekeeper.sh]
  - kind:
      - "*.constraints.gatekeeper.sh"
      - ExpansionTemplate.expansion.gatekeeper.sh
      - Provider.externaldata.gatekeeper.sh
      - SyncSet.syncset.gatekeeper.sh
    scope: Cluster
    pods: []
  - kind: ConstraintTemplate.templates.gatekeeper.sh
    scope: Cluster
    pods: []
    makes:
      - id: gatekeeper/constraint-kind
        why: Gatekeeper creates the CRD of a constraint from its template.
        name: "{spec.crd.spec.names.kind}.constraints.gatekeeper.sh"
        kind: CustomResourceDefinition.apiextensions.k8s.io
  # They change pods that do not name them.
  - kind: "*.mutations.gatekeeper.sh"
    scope: Cluster
    opaque: true
    pods: []
    references:
      - id: gatekeeper/external-data
        why: A mutation takes its value from this provider.
        at: spec.parameters.assign.externalData.provider
        to: Provider.externaldata.gatekeeper.sh
      # The provider's own pods could not be admitted behind a mutation that asks it.
      - id: gatekeeper/mutated-pods
        why: A workload that is admitted before a mutation runs without it.
        when: {spec.parameters.assign.externalData: null}
        by: app
        to: &workloads [PodSpec, CronJob.batch]
        relation: precedes
        strength: hint
        reverse: true
  - kind: Config.config.gatekeeper.sh
    references:
      - id: gatekeeper/exemption
        why: A workload may be refused until its namespace is exempted.
        when: {"spec.match[].excludedNamespaces": "*"}
        by: app
        to: *workloads
        relation: precedes
        strength: hint
        reverse: true

  # Their resource names are singular.
  - kind: Assign.mutations.gatekeeper.sh
    plural: assign
  - kind: AssignImage.mutations.gatekeeper.sh
    plural: assignimage
  - kind: AssignMetadata.mutations.gatekeeper.sh
    plural: assignmetadata
  - kind: ModifySet.mutations.gatekeeper.sh
    plural: modifyset
  - kind: ExpansionTemplate.expansion.gatekeeper.sh
    plural: expansiontemplate
