ConstraintTemplate.templates.gatekeeper.sh/requiredlabels:
  spec: {crd: {spec: {names: {kind: RequiredLabels}}}}
  defines: {gatekeeper/constraint-kind: RequiredLabels.constraints.gatekeeper.sh/owner}
AllowedRepos.constraints.gatekeeper.sh/from-elsewhere:
Assign.mutations.gatekeeper.sh/digest:
  spec: {parameters: {assign: {externalData: {provider: tags}}}}
  after: {gatekeeper/external-data: Provider.externaldata.gatekeeper.sh/tags}
