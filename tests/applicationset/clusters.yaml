apiVersion: v1
kind: Secret
metadata:
  name: east
  namespace: argocd
  labels: {argocd.argoproj.io/secret-type: cluster, env: prod, team: red, example.com/tier: gold}
  annotations: {folder: shop, addons: '["a", "b"]'}
stringData: {name: East_1, server: "https://east.invalid", config: '{"bearerToken": "not-for-print"}'}
---
apiVersion: v1
kind: Secret
metadata:
  name: west
  namespace: argocd
  labels: {argocd.argoproj.io/secret-type: cluster, env: dev, team: blue}
data: {name: d2VzdA==, server: aHR0cHM6Ly93ZXN0LmludmFsaWQ=, config: e30=}
