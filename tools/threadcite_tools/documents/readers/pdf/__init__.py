"""Reads a PDF as it looks: `words` finds what stands where, and `ruled`, `layout` and `unruled` arrange it."""
