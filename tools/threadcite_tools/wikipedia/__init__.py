"""Searches and reads Wikipedia, or any other MediaWiki."""

from threadcite_tools.wikipedia.tools import Wikipedia

__all__ = ["Wikipedia"]
