"""The values that every stage shares: resources, dependencies and findings."""
