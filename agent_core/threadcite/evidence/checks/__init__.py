"""The rules that compare an answer with its sources, with no model call."""
