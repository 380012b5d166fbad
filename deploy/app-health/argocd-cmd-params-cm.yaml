# Only with this setting does a set's status follow the health of its Applications. It also enables RollingSync.
apiVersion: v1
kind: ConfigMap
metadata:
  name: argocd-cmd-params-cm
data:
  applicationsetcontroller.enable.progressive.syncs: "true"
