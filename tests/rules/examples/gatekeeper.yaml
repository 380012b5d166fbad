ConstraintTemplate.templates.gatekeeper.sh/requiredlabels:
  spec: {crd: {spec: {names: {kind: RequiredLabels}}}}
  defines: {gatekeeper/constraint-kind: RequiredLabels.constraints.gatekeeper.sh/owner}
AllowedRepos.constraints.gatekeeper.sh/from-elsewhere:
Assign.mutations.gatekeeper.sh/digest:
  spec: {parameters: {assign: {externalData: {provider: tags}}}}
  after: {gatekeeper/external-data: Provider.externaldata.gatekeeper.sh/tags}
AssignMetadata.mutations.gatekeeper.sh/owner:
  before: {gatekeeper/mutated-pods: Deployment/api}
Config.config.gatekeeper.sh/gatekeeper-system/config:
  spec: {match: [{excludedNamespaces: [demo], processes: [webhook]}]}
  before: {gatekeeper/exemption: Deployment/api}
