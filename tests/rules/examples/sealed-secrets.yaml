SealedSecret.bitnami.com/login:
  spec: {template: {metadata: {name: ignored}}}
  makes: {sealed-secrets/secret: Secret/login}
  never-makes: Secret/ignored Secret/other/login
