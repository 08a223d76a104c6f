"""Runs the assistant inside someone else's Bolt app."""
