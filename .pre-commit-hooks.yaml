- id: autowave-check
  name: Check the order of an Argo CD sync
  description: Fails if a sync would fail or hang. Give the apps' folders, or a folder of Applications, as args.
  language: python
  entry: argocd-autowave check
  # An order is a property of a whole app, not of the files that changed.
  pass_filenames: false
  # pre-commit leaves deleted files out of its list, and a deletion can break an order too.
  always_run: true
