group: gafaelfawr.lsst.io
GafaelfawrIngress/gafaelfawringress:
  template:
    spec: {rules: [{http: {paths: [{backend: {service: {name: backend}}}]}}], tls: [{secretName: certificate}]}
  after: {gafaelfawr/backend: Service/backend, gafaelfawr/certificate: Secret/certificate}
GafaelfawrServiceToken/gafaelfawrservicetoken:
  makes: {gafaelfawr/token: Secret/gafaelfawrservicetoken}
