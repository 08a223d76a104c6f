"""Turns HTML into text and into grids of cells, for wikis, web pages and files alike."""
