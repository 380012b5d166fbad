"""Rules as data: their schema, their path language and the built-in families."""
