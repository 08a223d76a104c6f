"""Renders replies and progress as Telegram messages, and sends them."""
