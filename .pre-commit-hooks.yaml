- id: autowave-check
  name: Check the order of an Argo CD sync
  description: Fails if a sync would fail or hang. Give the apps' folders, or a folder of Applications, as args.
  language: python
  entry: argocd-autowave check
  # An order is a property of a whole app, not of the files that changed.
  pass_filenames: false
  # pre-commit leaves deleted files out of its list, and a deletion can break an order too.
  always_run: true
- id: autowave-fleet-check
  name: Check the Argo CD Applications of a repository
  description: Fails if a first sync would fail or hang. Give the roots as args, or in .autowave-fleet.yaml.
  language: python
  entry: argocd-autowave fleet check
  pass_filenames: false
  always_run: true
- id: autowave-fleet-order
  name: Check that the order of the Applications is up to date
  description: Fails if `cmp fleet order --write` would change a file. Give the roots as args, or in .autowave-fleet.yaml.
  language: python
  entry: argocd-autowave fleet order --check
  pass_filenames: false
  always_run: true
