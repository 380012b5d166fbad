group: kro.run
ResourceGraphDefinition/web:
  spec: {schema: {kind: WebApp}}
  defines: {kro/instance-kind: WebApp/shop}
ResourceGraphDefinition/store:
  spec: {schema: {kind: Store, group: example.com}}
  defines: {kro/instance-kind: Store.example.com/orders}
