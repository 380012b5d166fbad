"""What Argo CD itself does: its annotations, its order of a sync, and its health checks."""
