"""Carries messages from adapters to the agent, and its replies back, losing and doubling none."""
