"""Loopback servers that stand in for outside services."""
