# Makes a parent's waves wait for its Applications and ApplicationSets. Neither check ever says Degraded:
# that would fail the parent's sync, while a child often recovers by itself.
apiVersion: v1
kind: ConfigMap
metadata:
  name: argocd-cm
data:
  resource.customizations.health.argoproj.io_Application: |
    local function waiting(message)
      return {status = "Progressing", message = message}
    end
    local function revisions(spec)
      local all = ""
      for _, source in ipairs(spec.sources and spec.sources[1] and spec.sources or {spec.source}) do
        all = all .. (source.targetRevision or "") .. " "
      end
      return all
    end

    local status = obj.status or {}
    local sync, health, last = status.sync or {}, status.health or {}, status.operationState
    if obj.operation or (last and (last.phase == "Running" or last.phase == "Terminating")) then
      return waiting("A sync is under way")
    end
    if sync.comparedTo and not obj.spec.sourceHydrator and revisions(sync.comparedTo) ~= revisions(obj.spec) then
      return waiting("Its new targetRevision has not been compared yet")
    end
    -- Health counts only what is applied, so an app looks Healthy between its waves. One that is
    -- OutOfSync for ever passes once it has been looked at after a successful sync.
    if sync.status ~= "Synced" then
      if not last then
        return waiting("Waiting for its first sync")
      elseif last.phase ~= "Succeeded" then
        return waiting("Its last sync failed: " .. (last.message or ""))
      elseif (status.reconciledAt or "") <= (last.finishedAt or "") then
        return waiting("Waiting for a refresh after its sync")
      end
    end
    if health.status ~= "Healthy" then
      return waiting("It is " .. (health.status or "Unknown"))
    end
    return {status = "Healthy"}
  # This one needs argocd-cmd-params-cm.yaml too.
  resource.customizations.health.argoproj.io_ApplicationSet: |
    local function waiting(message)
      return {status = "Progressing", message = message}
    end

    local status, generated = obj.status or {}, false
    for _, condition in ipairs(status.conditions or {}) do
      if condition.type == "ErrorOccurred" and condition.status == "True" then
        return waiting(condition.message)
      end
      generated = generated or (condition.type == "ResourcesUpToDate" and condition.status == "True")
    end
    if not generated then
      return waiting("Waiting for its Applications to be generated")
    end
    -- A set does not say whether an OutOfSync child is between its waves or will stay so, nor whether a
    -- child without a status will ever get one. Either holds up only the set's first 15 minutes.
    local os = require("os")
    local utcNow = os.time(os.date("!*t"))
    local isNew = (obj.metadata.creationTimestamp or "") > os.date("%Y-%m-%dT%H:%M:%SZ", utcNow - 15 * 60)
    for _, child in ipairs(status.resources or {}) do
      local health = child.health and child.health.status or ""
      if health ~= "Healthy" and health ~= "" then
        return waiting(child.name .. " is " .. health)
      elseif isNew and (health == "" or child.status ~= "Synced") then
        return waiting(child.name .. " is not Synced yet")
      end
    end
    return {status = "Healthy"}
