# Scalars that YAML libraries disagree on.
apiVersion: example.com/v1
kind: Widget
metadata: {name: a}
spec: {on: y, mode: 0644, big: 1e3, time: 12:30:45, sign: =}
---
apiVersion: v1
kind: List
items:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: listed}}
