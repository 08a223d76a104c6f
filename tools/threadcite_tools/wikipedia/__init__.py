"""Search and read Wikipedia, or any other MediaWiki."""

from threadcite_tools.wikipedia.tools import DEFAULT_URL, Wikipedia

__all__ = ["DEFAULT_URL", "Wikipedia"]
