"""The two dialects of glob that Argo CD uses, each from a Go library that Python has no equal of.

`filters` is for `directory.include` and `exclude`; `terms`, `matchers` and `sequences` are its steps.
`value_files` is for `helm.valueFiles`.
"""
