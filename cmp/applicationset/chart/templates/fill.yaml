{{- /* Base64 keeps every text whole: Helm would strip "<no value>", and split at "---". */}}
{{- $batch := mustFromJson .Values.batch }}
filled:
{{- range $batch.jobs }}
{{- $row := index $batch.rows (int .row) }}
- "{{ include (printf "set/templates/_%d.tpl" (int .template)) $row | b64enc }}"
{{- end }}
