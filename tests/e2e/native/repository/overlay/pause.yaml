apiVersion: apps/v1
kind: Deployment
metadata:
  name: renamed
spec:
  paused: true
