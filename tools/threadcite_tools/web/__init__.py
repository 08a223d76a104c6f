"""Searches the web, and reads its pages."""

from threadcite_tools.web.tools import Web

__all__ = ["Web"]
