"""Receives Telegram's updates, and translates them for the runtime."""
