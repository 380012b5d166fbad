OnePasswordItem.onepassword.com/login:
  spec: {itemPath: vaults/shop/items/login}
  makes: {onepassword/secret: Secret/login}
