"""Search the web, and read its pages."""

from threadcite_tools.web.providers import PROVIDERS
from threadcite_tools.web.tools import Web

__all__ = ["PROVIDERS", "Web"]
