"""Ratings of answers, the question after a thumbs down, and corrections that are kept as team notes."""
