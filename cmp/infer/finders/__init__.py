"""One module for each kind of evidence of a dependency."""
