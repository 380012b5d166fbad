"""Everything that one root leads to: its Applications and ApplicationSets, theirs, and so on."""
