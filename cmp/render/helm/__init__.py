"""Renders a chart: its release, its values and its dependencies."""
