# The `spec` of one set each. support.py adds the rest of the template, and puts the set's name in front of
# `name`. `says` becomes the annotations. generated.yaml holds what the real controller makes of them.
old-list:
  generators:
    - list:
        elements: [{app: a, values: {size: big}}, {app: b, values: {size: small}}]
        elementsYaml: "[{app: c, count: 3}]"
  name: "{{app}}"
  says: {size: "{{ values.size }}", unknown: "{{ nothing }} {{}}", count: "{{count}}", "key-{{app}}": "{x}"}
old-directories:
  generators:
    - git:
        repoURL: REPOSITORY
        revision: HEAD
        directories: [{path: apps/retired, exclude: true}, {path: apps/*}, {path: "apps/[^B]*/*/pro?"}]
        values: {where: "in {{path[0]}}"}
  name: "{{path.basenameNormalized}}"
  says: {all: "{{path}} {{path.basename}} {{path[1]}} {{path[3]}} {{values.where}}"}
old-files:
  generators:
    - git:
        repoURL: REPOSITORY
        revision: HEAD
        pathParamPrefix: at
        files: [{path: teams/*/config.json}, {path: ./lists}, {path: "*charts.yaml", exclude: true}]
  name: "{{team}}"
  says:
    content: "{{size}} {{account}} {{ratio}} {{on}} {{none}} {{zones.1}} {{owner.mail}}"
    path: "{{at.path}} {{at.path.filename}} {{at.path.filenameNormalized}} {{at.path.basename}} {{at.path[1]}}"
old-clusters:
  generators: [{clusters: {values: {stage: "is {{metadata.labels.env}}"}}}]
  name: "{{nameNormalized}}"
  says: {all: "{{name}} {{server}} [{{project}}] {{metadata.annotations.folder}} {{values.stage}}"}
old-matrix:
  generators:
    - matrix:
        generators:
          - clusters: {selector: {matchExpressions: [{key: team, operator: Exists}]}}
          - git:
              repoURL: REPOSITORY
              revision: HEAD
              files: [{path: "teams/{{metadata.labels.team}}/*.json"}]
  name: "{{nameNormalized}}-{{team}}"
  says: {path: "{{path}}"}
old-merge:
  generators:
    - merge:
        mergeKeys: [nameNormalized]
        generators:
          - clusters: {values: {kafka: "yes", redis: "no"}}
          - clusters: {selector: {matchLabels: {env: prod}}, values: {kafka: "no"}}
          - list: {elements: [{nameNormalized: west, values.redis: "yes"}, {nameNormalized: north}]}
      selector: {matchExpressions: [{key: name, operator: NotIn, values: [in-cluster]}]}
  name: "{{nameNormalized}}"
  says: {all: "{{values.kafka}} {{values.redis}}"}
old-nested:
  generators:
    - matrix:
        generators:
          - merge:
              mergeKeys: [app]
              generators:
                - list: {elements: [{app: a, size: s}, {app: b, size: s}, {app: c, size: s}]}
                  selector: {matchExpressions: [{key: app, operator: In, values: [a, b]}]}
                - list: {elements: [{app: b, size: l}]}
          - list: {elements: [{copy: "{{app}}1"}, {copy: "{{app}}2"}]}
  name: "{{copy}}"
  says: {size: "{{size}}"}
old-patch:
  generators: [{}, {list: {elements: [{app: a}]}}]
  name: "{{app}}"
  templatePatch: '{"metadata": {"labels": {"app": "{{app}}"}}}'
go-list:
  goTemplate: true
  generators:
    - list:
        elements:
          - {app: a, n: 1000000, f: 1.5, none: null, deep: {list: [1, two]}, text: "x: [1]\n---\n\"é\""}
          - {app: b, n: 2, f: 0, deep: {list: []}, text: ""}
  name: "{{ .app }}"
  says:
    values: "{{ .n }} {{ .f }} {{ .none }} {{ .deep }} {{ $.deep.list | len }} {{ .text }}"
    missing: '{{ .no }} {{ .no.such.key }} {{ .no.such | default "d" }} {{ index .deep "no" }} {{ dig "no" "e" . }}'
    control: "{{ range $i, $v := .deep.list }}{{ $i }}={{ $v }},{{ else }}none{{ end }} {{- /* }} */ -}} ."
    quoted: '{{ "{{ .a.b | normalize }}" }} {{ `}} include` }} {{ with $d := .deep }}{{ len $d.list }}{{ end }}'
    defined: '{{ define "own" }}<{{ .app }}>{{ end }}{{ template "own" . }}'
    "key-{{ .app | upper }}": "{{ (semver \"1.2.3\").Minor }} {{ $v := semver \"2.0.0\" }}{{ $v.Compare $v }}"
go-functions:
  goTemplate: true
  generators:
    - list:
        elements:
          - {app: a, branch: "-Feature/Été_2..a--very-long-branch-name-that-runs-well-past-fifty-characters."}
          - {app: b, branch: unbrokenwordoftwentynineletter}
  name: "{{ normalize .app }}"
  says:
    normalize: '{{ .branch | normalize }} {{ printf "%s!" (normalize (upper .branch)) }}'
    slugify: "{{ slugify .branch }} {{ .branch | slugify 12 }} {{ .branch | slugify 20 false | upper }}"
    slugify-all: "{{ slugify 0 .branch }} {{ if eq (slugify 7 true .branch) \"feature\" }}yes{{ end }}"
    yaml: '{{ toYaml . }} {{ (fromYaml "a: {b: 1}").a.b }} {{ fromYamlArray "[x, z]" | last }}'
    json: '{{ fromJson "[1, 2]" | last }} {{ "" | fromJson }} {{ toJson .app }}'
go-strict:
  goTemplate: true
  goTemplateOptions: [missingkey=error]
  generators: [{list: {elements: [{app: a, none: null, deep: {no1: false, list: [{x: 1}]}}]}}]
  name: "{{ .app }}"
  says:
    present: '{{ .none }} {{ .deep.no1 }} {{ range .deep.list }}{{ .x }}{{ $.app }}{{ end }} {{ index . "no" }}'
    guarded: '{{ if hasKey . "no" }}{{ .no }}{{ else if and false .no }}{{ else }}safe{{ end }}'
go-zero:
  goTemplate: true
  goTemplateOptions: [missingkey=zero]
  generators: [{clusters: {selector: {matchLabels: {env: dev}}}}]
  name: "{{ .name }}"
  says: {missing: "{{ .no }} [{{ .metadata.labels.no }}]"}
go-directories:
  goTemplate: true
  generators:
    - git:
        repoURL: REPOSITORY
        revision: HEAD
        directories: [{path: "apps/*"}, {path: "*/ret*", exclude: true}]
        values: {top: "{{ index .path.segments 0 }}"}
      selector: {matchExpressions: [{key: path.segments.1, operator: DoesNotExist}, {key: path.basename, operator: Exists}]}
  name: "{{ .path.basenameNormalized }}"
  says: {all: "{{ toJson . }}"}
go-files:
  goTemplate: true
  generators:
    - git: {repoURL: REPOSITORY, revision: HEAD, files: [{path: "teams/**/config.json"}, {path: lists/teams.yaml}]}
  name: "{{ .team }}"
  says: {all: "{{ toJson . }}"}
go-clusters:
  goTemplate: true
  generators:
    - clusters:
        selector: {matchExpressions: [{key: env, operator: In, values: [prod, dev]}]}
        values: {tier: '{{ index .metadata.labels "example.com/tier" }}'}
  name: "{{ .nameNormalized }}"
  says: {all: "{{ toJson . }}", missing: '[{{ index .values "no" }}] {{ .metadata.labels.no }}'}
go-flat-clusters:
  goTemplate: true
  generators: [{clusters: {flatList: true, values: {short: "{{ trunc 2 .name }}"}}}]
  name: all
  says: {all: '{{ $all := list }}{{ range .clusters }}{{ $all = append $all .values.short }}{{ end }}{{ sortAlpha $all }}'}
go-matrix:
  goTemplate: true
  generators:
    - matrix:
        generators:
          - git: {repoURL: REPOSITORY, revision: HEAD, pathParamPrefix: at, files: [{path: lists/charts.yaml}]}
          - list: {elements: [], elementsYaml: "{{ .charts | toJson }}"}
            selector: {matchLabels: {replicas: "2"}}
    - matrix:
        generators:
          - list: {elements: [{chart: first, env: prod, name: ""}]}
          - clusters: {selector: {matchLabels: {env: "{{ .env }}"}}, values: {server: "{{ .server }}"}}
  name: "{{ .chart }}"
  says: {all: "{{ .at.path.filename }} {{ .replicas }} [{{ .name }}] {{ .values }}"}
go-merge:
  goTemplate: true
  generators:
    - merge:
        mergeKeys: [server]
        generators:
          - clusters: {selector: {matchLabels: {argocd.argoproj.io/secret-type: cluster}}, values: {a: "1", b: "1"}}
          - clusters: {selector: {matchLabels: {env: prod}}, values: {b: ""}}
  name: "{{ .nameNormalized }}"
  says: {values: "{{ .values }}"}
go-nested:
  goTemplate: true
  generators:
    - merge:
        mergeKeys: [app, team]
        generators:
          - matrix:
              generators:
                - list: {elements: [{app: a, set: {x: 1, z: [1]}}, {app: b, set: {x: 1, z: [1]}}]}
                - git: {repoURL: REPOSITORY, revision: HEAD, files: [{path: lists/teams.yaml}]}
          - list: {elements: [{app: b, team: grey, env: null, set: {x: 0, z: [2]}}]}
    - matrix:
        generators:
          - list: {elements: [{app: c}, {app: d}]}
          - matrix:
              generators:
                - list: {elements: [{team: "{{ .app | upper | lower }}1"}, {team: t2}]}
                - list: {elements: [{env: "{{ .app }}-env"}]}
  name: "{{ .app }}-{{ .team }}"
  says: {all: "{{ .env }} {{ .set }}"}
go-own-template:
  goTemplate: true
  syncPolicy: {preserveResourcesOnDeletion: true}
  generators:
    - list:
        elements: [{app: a}]
        template:
          metadata: {labels: {own: "{{ .app }}"}, annotations: {both: own}}
          spec: {project: "", destination: {namespace: own}, source: {repoURL: "", path: "own/{{ .app }}"}}
    - list: {elements: [{app: b}]}
  name: "{{ .app }}"
  says: {both: set, only: set}
go-patch:
  goTemplate: true
  generators: [{list: {elements: [{app: a, files: [x.yaml, z.yaml]}, {app: b}]}}]
  name: "{{ .app }}"
  says: {kept: "1", dropped: "1"}
  templatePatch: |
    {{- if .files }}
    metadata:
      annotations: {dropped: null}
      finalizers: [example.com/own]
    spec:
      project: other
      source:
        helm:
          valueFiles: {{- toYaml .files | nindent 8 }}
    {{- end }}
go-empty:
  goTemplate: true
  generators: [{clusters: {selector: {matchLabels: {env: none}}}}]
  name: "{{ .name }}"
