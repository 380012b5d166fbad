apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}
  namespace: {{ .Release.Namespace }}
data:
  values: {{ toJson .Values | quote }}
  types: "{{ range $key, $value := .Values }}{{ $key }}={{ kindOf $value }} {{ end }}"
  kubernetes: {{ .Capabilities.KubeVersion.Version }}
  deployments: "{{ .Capabilities.APIVersions.Has "apps/v1/Deployment" }}"
  widgets: "{{ .Capabilities.APIVersions.Has "example.com/v1/Widget" }}"
  helm: {{ .Capabilities.HelmVersion.Version }}
