Project.project.openshift.io/shop:
  makes: {openshift/project: Namespace/shop}
Route.route.openshift.io/web:
  spec: {to: {kind: Service, name: web}, alternateBackends: [{name: next}], tls: {externalCertificate: {name: tls}}}
  after: {openshift/route-backend: Service/web Service/next, openshift/route-certificate: Secret/tls}
SecurityContextConstraints.security.openshift.io/any-user:
  before: {openshift/constraints: Deployment/web}
BuildConfig.build.openshift.io/web:
  spec: {source: {sourceSecret: {name: git}}}
  after: {openshift/build-secret: Secret/git}
