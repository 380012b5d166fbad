group: platform.kratix.io
Promise/app:
  spec: {api: {spec: {group: example.com, names: {kind: App}}}, requiredPromises: [{name: database}]}
  defines: {kratix/request-kind: App.example.com/shop}
  after: {kratix/required-promise: Promise/database}
