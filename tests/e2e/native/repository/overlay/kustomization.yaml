resources: [../base]
commonLabels: {team: red}
commonAnnotations: {owner: red}
configMapGenerator:
  - name: settings
    literals: [MODE=0644]
patches:
  - target: {kind: Deployment}
    patch: '[{"op": "add", "path": "/spec/minReadySeconds", "value": 1}]'
