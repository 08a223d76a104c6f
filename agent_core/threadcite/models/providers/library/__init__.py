"""The providers that are reached through pydantic-ai."""
