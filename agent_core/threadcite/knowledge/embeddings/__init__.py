"""Embeddings, by which a search finds a meaning in other words or another language. They are off unless set."""
