apiVersion: v2
name: umbrella
version: 1.0.0
dependencies:
  - {name: echo, version: 1.0.0, repository: "file://../chart"}
