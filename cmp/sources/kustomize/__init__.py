"""Builds a kustomization without letting Kustomize pull anything, or write to the checkout."""
