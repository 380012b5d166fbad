"""What `check`, `explain` and `graph` share: the sync as it would run, and how to refer to its objects."""
