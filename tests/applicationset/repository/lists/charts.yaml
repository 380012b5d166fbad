charts:
  - {chart: web, replicas: 2}
  - {chart: db, replicas: 1}
