"""Runs the assistant inside someone else's python-telegram-bot application."""
