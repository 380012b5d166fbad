"""The two dialects of glob that Argo CD uses."""
