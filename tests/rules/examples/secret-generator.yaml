group: secretgenerator.mittwald.de
StringSecret/stringsecret:
  makes: {secret-generator/secret: Secret/stringsecret}
