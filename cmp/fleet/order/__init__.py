"""The order between the Applications of a fleet."""
