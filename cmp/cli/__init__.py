"""The commands. Each parses its flags, calls the stages and prints."""
