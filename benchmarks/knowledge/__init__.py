"""The team's index: how well it finds, and how it scales."""
