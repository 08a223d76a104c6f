"""Renders replies and progress as Slack messages, and sends them."""
