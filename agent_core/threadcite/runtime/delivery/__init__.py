"""Sends progress and replies to a platform, and records what has been sent."""
