"""Receives Slack's events, and translates them for the runtime."""
