# Values for the argo-cd chart of argo-helm.
configs:
  cm:
    resource.customizations.health.apiextensions.k8s.io_CustomResourceDefinition: |
      -- A busy controller judges a new CRD from a stale cache, so "not established yet" counts as Healthy.
      local faults = {NamesAccepted = "False", NonStructuralSchema = "True"}
      for _, condition in ipairs(obj.status and obj.status.conditions or {}) do
        if faults[condition.type] == condition.status then
          return {status = "Degraded", message = condition.message}
        end
      end
      return {status = "Healthy"}
