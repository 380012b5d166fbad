group: ricoberger.de
VaultSecret/vaultsecret:
  makes: {ricoberger/secret: Secret/vaultsecret}
