group: policy.linkerd.io
Server/server:
  spec: {podSelector: {matchLabels: {app: web}}}
  after: {linkerd/authorizations: AuthorizationPolicy/authorizationpolicy}
  before: {linkerd/server: Deployment/web}
AuthorizationPolicy/authorizationpolicy:
  spec: {requiredAuthenticationRefs: [{name: authentication}]}
  after: {linkerd/authentication: MeshTLSAuthentication/authentication}
  before: {linkerd/authorized-pods: Deployment/web}
