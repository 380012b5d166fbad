group: secrets.doppler.com
DopplerSecret/dopplersecret:
  spec: {tokenSecret: {name: token}, managedSecret: {name: secret}}
  makes: {doppler/secret: Secret/secret}
  after: {doppler/token: Secret/token}
