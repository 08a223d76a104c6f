"""Decides whether a draft may be shown, by applying the checks to it."""
