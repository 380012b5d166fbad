SopsSecret.isindir.github.com/all:
  spec: {secretTemplates: [{name: login}, {name: token}]}
  makes: {sops/secret: Secret/login Secret/token}
  never-makes: Secret/all
