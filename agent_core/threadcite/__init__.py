"""A research agent whose answers cite their sources."""
