go-clusters:
  go-clusters-east-1:
    annotations:
      all: '{"metadata":{"annotations":{"addons":"[\"a\", \"b\"]","folder":"shop"},"labels":{"argocd.argoproj.io/secret-type":"cluster","env":"prod","example.com/tier":"gold","team":"red"}},"name":"East_1","nameNormalized":"east-1","project":"","server":"https://east.invalid","values":{"tier":"gold"}}'
      missing: '[] <no value>'
  go-clusters-west:
    annotations:
      all: '{"metadata":{"labels":{"argocd.argoproj.io/secret-type":"cluster","env":"dev","team":"blue"}},"name":"west","nameNormalized":"west","project":"","server":"https://west.invalid","values":{"tier":""}}'
      missing: '[] <no value>'
go-directories:
  go-directories-blog-v2:
    annotations:
      all: '{"path":{"basename":"Blog_v2","basenameNormalized":"blog-v2","path":"apps/Blog_v2","segments":["apps","Blog_v2"]},"values":{"top":"apps"}}'
  go-directories-shop:
    annotations:
      all: '{"path":{"basename":"shop","basenameNormalized":"shop","path":"apps/shop","segments":["apps","shop"]},"values":{"top":"apps"}}'
go-empty: {}
go-files:
  go-files-blue:
    annotations:
      all: '{"account":7,"none":null,"on":false,"owner":{"mail":"blue"},"path":{"basename":"deep","basenameNormalized":"deep","filename":"config.json","filenameNormalized":"config.json","path":"teams/blue/deep","segments":["teams","blue","deep"]},"ratio":0.00001,"size":1000000,"team":"blue","zones":["c","d"]}'
  go-files-green:
    annotations:
      all: '{"env":"prod","path":{"basename":"lists","basenameNormalized":"lists","filename":"teams.yaml","filenameNormalized":"teams.yaml","path":"lists","segments":["lists"]},"team":"green"}'
  go-files-grey:
    annotations:
      all: '{"env":"dev","path":{"basename":"lists","basenameNormalized":"lists","filename":"teams.yaml","filenameNormalized":"teams.yaml","path":"lists","segments":["lists"]},"team":"grey"}'
  go-files-red:
    annotations:
      all: '{"account":123456789012,"none":null,"on":true,"owner":{"mail":"red"},"path":{"basename":"red","basenameNormalized":"red","filename":"config.json","filenameNormalized":"config.json","path":"teams/red","segments":["teams","red"]},"ratio":0.5,"size":3,"team":"red","zones":["a","b"]}'
go-flat-clusters:
  go-flat-clusters-all:
    annotations:
      all: '[Ea in we]'
go-functions:
  go-functions-a:
    annotations:
      json: 2 <no value> "a"
      normalize: feature--t--2..a--very-long-branch-name-that-runs-well-past-fifty-characters feature--t--2..a--very-long-branch-name-that-runs-well-past-fifty-characters!
      slugify: feature-t-2-a-very-long-branch-name-that-runs-well feature-t-2 FEATURE-T-2-A-VE
      slugify-all: feature-t-2-a-very-long-branch-name-that-runs-well-past-fifty-characters yes
      yaml: 'app: a

        branch: -Feature/Été_2..a--very-long-branch-name-that-runs-well-past-fifty-characters. 1 z'
  go-functions-b:
    annotations:
      json: 2 <no value> "b"
      normalize: unbrokenwordoftwentynineletter unbrokenwordoftwentynineletter!
      slugify: unbrokenwordoftwentynineletter unbrokenword UNBROKENWORDOFTWENTY
      slugify-all: 'unbrokenwordoftwentynineletter '
      yaml: 'app: b

        branch: unbrokenwordoftwentynineletter 1 z'
go-list:
  go-list-a:
    annotations:
      control: 0=1,1=two,.
      defined: <a>
      key-A: 2 0
      missing: <no value> <no value> d <no value> e
      quoted: '{{ .a.b | normalize }} }} include 2'
      values: '1e+06 1.5 <no value> map[list:[1 two]] 2 x: [1]

        ---

        "é"'
  go-list-b:
    annotations:
      control: none.
      defined: <b>
      key-B: 2 0
      missing: <no value> <no value> d <no value> e
      quoted: '{{ .a.b | normalize }} }} include 0'
      values: '2 0 <no value> map[list:[]] 0 '
go-matrix:
  go-matrix-first:
    annotations:
      all: <no value> <no value> [] map[server:https://east.invalid]
  go-matrix-web:
    annotations:
      all: charts.yaml 2 [<no value>] <no value>
go-merge:
  go-merge-east-1:
    annotations:
      values: map[a:1 b:]
  go-merge-west:
    annotations:
      values: map[a:1 b:1]
go-nested:
  go-nested-a-green:
    annotations:
      all: prod map[x:1 z:[1]]
  go-nested-a-grey:
    annotations:
      all: dev map[x:1 z:[1]]
  go-nested-b-green:
    annotations:
      all: prod map[x:0 z:[2]]
  go-nested-b-grey:
    annotations:
      all: <no value> map[x:0 z:[2]]
  go-nested-c-c1:
    annotations:
      all: c-env <no value>
  go-nested-c-t2:
    annotations:
      all: c-env <no value>
  go-nested-d-d1:
    annotations:
      all: d-env <no value>
  go-nested-d-t2:
    annotations:
      all: d-env <no value>
go-own-template:
  go-own-template-a:
    annotations:
      both: own
      only: set
    finalizers: null
    labels:
      own: a
    spec:
      destination:
        namespace: own
        server: https://kubernetes.default.svc
      project: default
      source:
        path: own/a
        repoURL: file:///nowhere
  go-own-template-b:
    annotations:
      both: set
      only: set
    finalizers: null
go-patch:
  go-patch-a:
    annotations:
      kept: '1'
    finalizers:
    - example.com/own
    - resources-finalizer.argocd.argoproj.io
    spec:
      destination:
        server: https://kubernetes.default.svc
      project: default
      source:
        helm:
          valueFiles:
          - x.yaml
          - z.yaml
        path: app
        repoURL: file:///nowhere
  go-patch-b:
    annotations:
      dropped: '1'
      kept: '1'
go-strict:
  go-strict-a:
    annotations:
      guarded: safe
      present: <no value> false 1a <no value>
go-zero:
  go-zero-west:
    annotations:
      missing: <no value> []
old-clusters:
  old-clusters-east-1:
    annotations:
      all: East_1 https://east.invalid [] shop is prod
  old-clusters-in-cluster:
    annotations:
      all: in-cluster https://kubernetes.default.svc [] {{metadata.annotations.folder}} is {{metadata.labels.env}}
  old-clusters-west:
    annotations:
      all: west https://west.invalid [] {{metadata.annotations.folder}} is dev
old-directories:
  old-directories-blog-v2:
    annotations:
      all: apps/Blog_v2 Blog_v2 Blog_v2 {{path[3]}} in apps
  old-directories-prod:
    annotations:
      all: apps/shop/overlays/prod prod shop prod in apps
  old-directories-shop:
    annotations:
      all: apps/shop shop shop {{path[3]}} in apps
old-files:
  old-files-blue:
    annotations:
      content: 1e+06 7 1e-05 false <nil> d blue
      path: teams/blue/deep config.json config.json deep blue
  old-files-green:
    annotations:
      content: '{{size}} {{account}} {{ratio}} {{on}} {{none}} {{zones.1}} {{owner.mail}}'
      path: lists teams.yaml teams.yaml lists {{at.path[1]}}
  old-files-grey:
    annotations:
      content: '{{size}} {{account}} {{ratio}} {{on}} {{none}} {{zones.1}} {{owner.mail}}'
      path: lists teams.yaml teams.yaml lists {{at.path[1]}}
  old-files-red:
    annotations:
      content: 3 1.23456789012e+11 0.5 true <nil> b red
      path: teams/red config.json config.json red red
old-list:
  old-list-a:
    annotations:
      count: '{{count}}'
      key-a: '{x}'
      size: big
      unknown: '{{ nothing }} {{}}'
  old-list-b:
    annotations:
      count: '{{count}}'
      key-b: '{x}'
      size: small
      unknown: '{{ nothing }} {{}}'
  old-list-c:
    annotations:
      count: '{{count}}'
      key-c: '{x}'
      size: '{{ values.size }}'
      unknown: '{{ nothing }} {{}}'
old-matrix:
  old-matrix-east-1-red:
    annotations:
      path: teams/red
  old-matrix-west-blue:
    annotations:
      path: teams/blue/deep
old-merge:
  old-merge-east-1:
    annotations:
      all: no no
  old-merge-west:
    annotations:
      all: yes yes
old-nested:
  old-nested-a1:
    annotations:
      size: s
  old-nested-a2:
    annotations:
      size: s
  old-nested-b1:
    annotations:
      size: l
  old-nested-b2:
    annotations:
      size: l
old-patch:
  old-patch-a:
    labels:
      app: a
