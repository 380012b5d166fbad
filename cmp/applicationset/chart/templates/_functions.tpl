{{- define "autowave.normalize" }}
  {{- regexReplaceAll "[^-a-z0-9.]" (lower .) "-" | trunc 253 | trimAll "-." }}
{{- end }}

{{- /* Takes a list: optionally the length, optionally whether to keep words whole, and the name. */}}
{{- define "autowave.slugify" }}
  {{- $options := initial . }}
  {{- $length := append $options 50 | first }}
  {{- $wholeWords := or (lt (len $options) 2) (index $options 1) }}
  {{- $slug := include "autowave.normalize" (last .) }}
  {{- if not $wholeWords }}
    {{- $slug = trunc $length $slug }}
  {{- end }}
  {{- $slug = regexReplaceAll "[-.]+" $slug "-" | trimAll "-" }}
  {{- if and $length (gt (len $slug) $length) }}
    {{- $slug = trunc (add1 $length | int) $slug | regexFind "^.*-" | trimSuffix "-" | default (trunc $length $slug) }}
  {{- end }}
  {{- $slug }}
{{- end }}

{{- /* Takes a list of a value and the keys to follow from it. Fails as missingkey=error does. */}}
{{- define "autowave.has" }}
  {{- $value := first . }}
  {{- range rest . }}
    {{- if not (kindIs "map" $value) }}{{ break }}{{ end }}
    {{- $found := false }}
    {{- if typeIs "map[string]string" $value }}
      {{- $found = hasKey (toJson $value | fromJson) . }}
    {{- else }}
      {{- $found = hasKey $value . }}
    {{- end }}
    {{- if not $found }}{{ fail (printf "map has no entry for key %q" .) }}{{ end }}
    {{- $value = index $value . }}
  {{- end }}
  {{- true }}
{{- end }}
